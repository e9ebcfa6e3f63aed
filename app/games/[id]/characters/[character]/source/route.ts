import { SIGNED_OUT } from "@/app/session";
import { or503 } from "@/app/unavailable";
import { database } from "@/db/connection";
import { readHistorySource } from "@/lib/games/characters";
import { findReader } from "@/lib/games/membership";
import { ok, refuse } from "@/lib/result";
import { callerOf } from "../../../seat";

/** A character's history as it was typed, fetched when it is to be rewritten. */
export const GET = or503(
  async (
    request: Request,
    { params }: RouteContext<"/games/[id]/characters/[character]/source">,
  ): Promise<Response> => {
    const { id, character } = await params;
    const caller = await callerOf(request, id);
    if (!caller) return Response.json(SIGNED_OUT, { status: 401 });
    const reader = await findReader(database(), caller);
    const history = reader ? await readHistorySource(database(), id, character) : undefined;
    return history === undefined
      ? Response.json(refuse("not-found", "There is no such character."), { status: 404 })
      : Response.json(ok(history), { headers: { "Cache-Control": "no-store" } });
  },
);
