import { z } from "zod";
import { or503 } from "@/app/_request/unavailable";
import { database } from "@/db/connection";
import { findReader } from "@/lib/game/membership";
import { readJson } from "@/lib/platform/request-body";
import { markRead } from "@/lib/timeline/unread";
import { callerOf } from "../seat";

const entryIds = z.array(z.string()).max(1000);

export const PUT = or503(async (request, { params }: RouteContext<"/games/[id]/read">) => {
  const caller = await callerOf(request, (await params).id);
  const reader = caller && (await findReader(database(), caller));
  if (!reader) return new Response(null, { status: caller ? 404 : 401 });
  const sent = await readJson(request);
  if (!sent.ok) return Response.json(sent, { status: sent.code === "too-large" ? 413 : 400 });
  const seen = entryIds.safeParse(sent.value);
  if (!seen.success) return new Response(null, { status: 400 });
  await markRead(database(), reader, seen.data);
  return new Response(null, { status: 204 });
});
