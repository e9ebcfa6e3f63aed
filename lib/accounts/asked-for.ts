/** The request header in which proxy.ts tells a page its own address, to come back to after signing in. */
export const ASKED_FOR = "x-vigil-asked-for";
