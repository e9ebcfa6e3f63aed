import { returnPath } from "@/lib/accounts/sign-in";
import type { Journey } from "@/lib/accounts/sign-in-paths";
import { address } from "@/lib/platform/mail-address";

/** Reads a sign-in page's query. Anyone can write one, so only a real address is shown. */
export function journeyOf(query: Record<string, unknown>): Journey {
  return { next: returnPath(query.next), address: address.safeParse(query.address).data };
}
