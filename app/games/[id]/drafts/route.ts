import { database } from "@/db/connection";
import { findReader } from "@/lib/games/membership";
import { liveWorld } from "@/lib/games/world";
import { readDrafts, saveDraft } from "@/lib/timeline/drafts";
import { callerOf } from "../seat";

type Context = RouteContext<"/games/[id]/drafts">;

export async function GET(request: Request, { params }: Context): Promise<Response> {
  const caller = await callerOf(request, (await params).id);
  if (!caller) return new Response(null, { status: 401 });
  if (!(await findReader(database(), caller))) return new Response(null, { status: 404 });
  const drafts = await readDrafts(database(), caller.userId, caller.gameId);
  return Response.json(drafts, { headers: { "Cache-Control": "no-store" } });
}

// A route and not an action: a page runs its actions one at a time, and a post mustn't wait on this.
export async function PUT(request: Request, { params }: Context): Promise<Response> {
  const caller = await callerOf(request, (await params).id);
  if (!caller) return new Response(null, { status: 401 });
  const { db, now } = liveWorld();
  const saved = await saveDraft(db, caller, await request.json().catch(() => null), now());
  if (saved.ok) return Response.json(saved.value);
  return Response.json({ error: saved }, { status: saved.code === "not-found" ? 404 : 400 });
}
