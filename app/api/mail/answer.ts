import type { RefusalCode, Result } from "@/lib/platform/result";

/** Never 403, which tells Postmark to stop trying. */
const STATUS: Partial<Record<RefusalCode, number>> = {
  invalid: 400,
  "signed-out": 401,
  "too-large": 413,
  "rate-limited": 429,
};

/** The response to one of a mail provider's webhooks. */
export function answerProvider(result: Result<string>): Response {
  if (result.ok) return Response.json({ outcome: result.value });
  const { code, message } = result;
  // Some providers send the password in their webhook's URL only once they are asked for it.
  const headers = code === "signed-out" ? { "WWW-Authenticate": 'Basic realm="Vigil"' } : undefined;
  return Response.json({ error: { code, message } }, { status: STATUS[code] ?? 409, headers });
}
