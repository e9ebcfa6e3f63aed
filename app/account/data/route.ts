import { requireUser } from "@/app/_request/session";
import { or503 } from "@/app/_request/unavailable";
import { downloadOwnData } from "@/lib/accounts/own-data";
import { liveServices } from "@/lib/platform/services";

export const GET = or503(async (): Promise<Response> => {
  const user = await requireUser("/account");
  return downloadOwnData(liveServices(), user.id);
});
