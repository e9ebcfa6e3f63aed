import { tooManyDownloads } from "@/app/_request/limit-downloads";
import { requireUser } from "@/app/_request/session";
import { or503 } from "@/app/_request/unavailable";
import { downloadOwnData } from "@/lib/accounts/own-data";
import { liveServices } from "@/lib/platform/services";

export const GET = or503(async (): Promise<Response> => {
  const user = await requireUser("/account");
  const services = liveServices();
  return (await tooManyDownloads(services, user.id)) ?? downloadOwnData(services, user.id);
});
