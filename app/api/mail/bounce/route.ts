import { or503 } from "@/app/_request/unavailable";
import { receiveBounce } from "@/lib/mail/replies/bounce";
import { liveServices } from "@/lib/platform/services";
import { answerProvider } from "../answer";

export const POST = or503(async (request: Request): Promise<Response> =>
  answerProvider(await receiveBounce(liveServices(), request)),
);
