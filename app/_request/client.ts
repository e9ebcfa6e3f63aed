import { headers } from "next/headers";

/** The network that a request came from, for rate limits. */
export async function clientAddress(): Promise<string> {
  // The last hop is the one that our own proxy added; earlier ones are the client's own claim.
  return (await headers()).get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "unknown";
}
