import { sendMailAfterwards } from "@/app/_request/session";
import { or503 } from "@/app/_request/unavailable";
import { receiveRequest } from "@/lib/mail/replies/request";
import { liveServices } from "@/lib/platform/services";
import { answerProvider } from "../answer";

export const POST = or503(async (request: Request): Promise<Response> => {
  const result = await receiveRequest(liveServices(), request);
  // A mail that is refused for its size is owed a notice too.
  if (result.ok || result.code !== "signed-out") sendMailAfterwards();
  return answerProvider(result);
});
