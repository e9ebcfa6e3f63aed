import { countUse } from "@/lib/limits/rates";
import type { Services } from "@/lib/platform/services";

/** The answer to an account that has made too many downloads; otherwise counts this one. */
export async function tooManyDownloads(
  services: Services,
  userId: string,
): Promise<Response | null> {
  const refusal = await countUse(services, userId, "download", services.now());
  if (!refusal) return null;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Retry-After": String(refusal.retryAfterSeconds),
    "Cache-Control": "no-store",
  };
  // Plain text would be tiny on a phone. The message holds nothing that anyone typed.
  const page = `<!doctype html><html lang="en"><title>Too many downloads</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="dark light">
<h1>Too many downloads</h1><p>${refusal.message}</p>`;
  return new Response(page, { status: 429, headers });
}
