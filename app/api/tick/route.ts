import { or503 } from "@/app/_request/unavailable";
import { tick } from "@/lib/pace/tick";
import { isSecret } from "@/lib/platform/secrets";
import { liveServices } from "@/lib/platform/services";

export const maxDuration = 300;

const headers = { "Cache-Control": "no-store" };

export const GET = or503(async (request: Request): Promise<Response> => {
  const bearer = /^Bearer (.+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  const services = liveServices();
  if (!isSecret(bearer, services.settings.cronSecret)) {
    const message = "Set CRON_SECRET on the server, and send it as a bearer token.";
    return Response.json({ error: { code: "signed-out", message } }, { status: 401, headers });
  }
  const report = await tick(services);
  // One game's failure is only logged. A failed stage returns 500, so that the scheduler reports
  // it.
  const status = Object.values(report).includes(null) ? 500 : 200;
  return Response.json(report, { status, headers });
});
