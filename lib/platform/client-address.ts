/** The last hop is the one that our own proxy added; earlier ones are the client's own claim. */
export function clientAddressIn(headers: Pick<Headers, "get">): string {
  return headers.get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "unknown";
}
