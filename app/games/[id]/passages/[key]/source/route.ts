import { SIGNED_OUT } from "@/app/_request/session";
import { or503 } from "@/app/_request/unavailable";
import { database } from "@/db/connection";
import { findReader } from "@/lib/game/membership";
import { readPassageSource } from "@/lib/play/passage-source";
import { NOT_SEATED } from "@/lib/transaction/transact";
import { callerOf } from "../../../seat";

/** The Markdown of a passage, fetched when someone opens a move that replaces it. */
export const GET = or503(
  async (
    request: Request,
    { params }: RouteContext<"/games/[id]/passages/[key]/source">,
  ): Promise<Response> => {
    const { id, key } = await params;
    const caller = await callerOf(request, id);
    if (!caller) return Response.json(SIGNED_OUT, { status: 401 });
    const reader = await findReader(database(), caller);
    const source = reader ? await readPassageSource(database(), reader, key) : NOT_SEATED;
    const status = source.ok ? 200 : source.code === "forbidden" ? 403 : 404;
    return Response.json(source, { status, headers: { "Cache-Control": "no-store" } });
  },
);
