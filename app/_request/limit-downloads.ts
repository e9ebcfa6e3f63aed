import { countUse } from "@/lib/limits/rates";
import type { Services } from "@/lib/platform/services";

/** The answer to an account that has made too many downloads; otherwise counts this one. */
export async function tooManyDownloads(
  services: Services,
  userId: string,
): Promise<Response | null> {
  const refusal = await countUse(services, userId, "download", services.now());
  if (!refusal) return null;
  const headers = { "Retry-After": String(refusal.retryAfterSeconds), "Cache-Control": "no-store" };
  return new Response(refusal.message, { status: 429, headers });
}
