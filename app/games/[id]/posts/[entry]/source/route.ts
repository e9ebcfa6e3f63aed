import { SIGNED_OUT } from "@/app/_request/session";
import { or503 } from "@/app/_request/unavailable";
import { database } from "@/db/connection";
import { findReader } from "@/lib/game/membership";
import { ok, refuse } from "@/lib/platform/result";
import { readSource } from "@/lib/timeline/source";
import { callerOf } from "../../../seat";

/** A post's Markdown, fetched for editing or quoting so that pages need not include it. */
export const GET = or503(
  async (
    request: Request,
    { params }: RouteContext<"/games/[id]/posts/[entry]/source">,
  ): Promise<Response> => {
    const { id, entry } = await params;
    const caller = await callerOf(request, id);
    if (!caller) return Response.json(SIGNED_OUT, { status: 401 });
    const reader = await findReader(database(), caller);
    const post = reader && (await readSource(database(), reader, entry));
    return post && !post.removed
      ? Response.json(ok(post.body), { headers: { "Cache-Control": "no-store" } })
      : Response.json(refuse("not-found", "That post is no longer there."), { status: 404 });
  },
);
