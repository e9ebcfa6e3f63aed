import { z } from "zod";
import { readDesk } from "@/lib/desk/read";
import { loadGame } from "@/lib/game/load-game";
import { seatOf } from "@/lib/game/loaded-game";
import { ok } from "@/lib/platform/result";
import { NOT_SEATED } from "@/lib/transaction/transact";
import { endpoint } from "../endpoint";

export const deskEndpoint = endpoint({
  name: "getDesk",
  method: "GET",
  path: "/games/{id}/desk",
  summary: "What the GM has prepared. For any other seat it is empty",
  access: "seat",
  gives: z.object({
    items: z.array(
      z.object({
        id: z.string(),
        kind: z.string(),
        title: z.string(),
        body: z.string(),
        notes: z.string(),
        terms: z.looseObject({}),
        isPlayed: z.boolean(),
        characterId: z.string().nullable().describe("Set for the notes on an NPC in the cast."),
      }),
    ),
  }),
  async handle({ services: { db }, caller }) {
    const table = await loadGame(db, caller.gameId);
    const me = table && seatOf(table, caller.userId, caller.seatId);
    if (!table || !me) return NOT_SEATED;
    const items = (await readDesk(db, table, me)).map(
      ({ id, kind, content, isPlayed, characterId }) => ({
        id,
        kind,
        ...content,
        isPlayed,
        characterId,
      }),
    );
    return ok({ items });
  },
});
