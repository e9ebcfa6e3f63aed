import { liveWorld } from "@/lib/games/world";
import { saveDraft } from "@/lib/timeline/drafts";
import { callerOf } from "../seat";

// A route and not an action: a page runs its actions one at a time, and a post mustn't wait on this.
export async function PUT(
  request: Request,
  { params }: RouteContext<"/games/[id]/drafts">,
): Promise<Response> {
  const caller = await callerOf(request, (await params).id);
  if (!caller) return new Response(null, { status: 401 });
  const world = liveWorld();
  const now = world.now();
  const saved = await saveDraft(world.db, caller, await request.json().catch(() => null), now);
  if (saved.ok) return Response.json({ savedAt: now.getTime() });
  return Response.json({ error: saved }, { status: saved.code === "not-found" ? 404 : 400 });
}
