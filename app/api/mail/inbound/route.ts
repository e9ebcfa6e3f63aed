import { sendMailAfterwards } from "@/app/_request/session";
import { or503 } from "@/app/_request/unavailable";
import { receiveRequest } from "@/lib/mail/replies/request";
import type { RefusalCode } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";

/** Never 403, which tells Postmark to stop trying. */
const STATUS: Partial<Record<RefusalCode, number>> = {
  invalid: 400,
  "signed-out": 401,
  "too-large": 413,
  "rate-limited": 429,
};

export const POST = or503(async (request: Request): Promise<Response> => {
  const result = await receiveRequest(liveServices(), request);
  if (result.ok) {
    sendMailAfterwards();
    return Response.json({ outcome: result.value });
  }
  const { code, message } = result;
  // Some providers send the password in their webhook's URL only once they are asked for it.
  const headers = code === "signed-out" ? { "WWW-Authenticate": 'Basic realm="Vigil"' } : undefined;
  return Response.json({ error: { code, message } }, { status: STATUS[code] ?? 409, headers });
});
