import { SIGNED_OUT } from "@/app/_request/session";
import { or503 } from "@/app/_request/unavailable";
import { database } from "@/db/connection";
import { findReader } from "@/lib/game/membership";
import { readHistorySource } from "@/lib/play/histories";
import { NOT_SEATED } from "@/lib/transaction/transact";
import { callerOf } from "../../../seat";

/** The Markdown of a character's history, fetched when someone edits it. */
export const GET = or503(
  async (
    request: Request,
    { params }: RouteContext<"/games/[id]/characters/[character]/source">,
  ): Promise<Response> => {
    const { id, character } = await params;
    const caller = await callerOf(request, id);
    if (!caller) return Response.json(SIGNED_OUT, { status: 401 });
    const reader = await findReader(database(), caller);
    const source = reader ? await readHistorySource(database(), reader, character) : NOT_SEATED;
    const status = source.ok ? 200 : source.code === "forbidden" ? 403 : 404;
    return Response.json(source, { status, headers: { "Cache-Control": "no-store" } });
  },
);
