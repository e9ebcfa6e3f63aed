import { sendMailAfterwards } from "@/app/session";
import { database } from "@/db/connection";
import { readPulse } from "@/lib/games/pulse";
import { callerOf } from "../seat";

export async function GET(
  request: Request,
  { params }: RouteContext<"/games/[id]/pulse">,
): Promise<Response> {
  const caller = await callerOf(request, (await params).id);
  const pulse = caller && (await readPulse(database(), caller));
  if (pulse === null) return new Response(null, { status: caller ? 404 : 401 });
  sendMailAfterwards();
  return Response.json({ pulse }, { headers: { "Cache-Control": "no-store" } });
}
