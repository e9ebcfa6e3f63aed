import { headers } from "next/headers";
import { clientAddressIn } from "@/lib/platform/client-address";

/** The network that this request came from, for rate limits. */
export async function clientAddress(): Promise<string> {
  return clientAddressIn(await headers());
}
