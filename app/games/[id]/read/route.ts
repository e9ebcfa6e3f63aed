import { z } from "zod";
import { database } from "@/db/connection";
import { findReader } from "@/lib/games/membership";
import { markRead } from "@/lib/timeline/unread";
import { callerOf } from "../seat";

const entryIds = z.array(z.string()).max(1000);

export async function PUT(
  request: Request,
  { params }: RouteContext<"/games/[id]/read">,
): Promise<Response> {
  const caller = await callerOf(request, (await params).id);
  const reader = caller && (await findReader(database(), caller));
  if (!reader) return new Response(null, { status: caller ? 404 : 401 });
  const seen = entryIds.safeParse(await request.json().catch(() => null));
  if (!seen.success) return new Response(null, { status: 400 });
  await markRead(database(), reader, seen.data);
  return new Response(null, { status: 204 });
}
