import { randomUUID } from "node:crypto";
import { z } from "zod";
import { label } from "@/lib/engine/limits";
import { rewrittenSince, was } from "@/lib/platform/changed-since";
import { DONE, refuse } from "@/lib/platform/result";
import { command, optionalBody } from "@/lib/transaction/command";

/** Replaces the GM's private notes on an NPC who is in the cast. Empty notes remove them. */
export const noteOnNpc = command({
  does: "keep private notes on an NPC",
  who: "gm",
  input: z.object({ characterId: label, notes: optionalBody, was }),
  async run({ db, table, now, audiencesToRefresh }, me, { characterId, notes, was }) {
    const { ruleset, state } = table;
    if (ruleset.desk?.takesNotes) {
      return refuse("refused", "In this game, change an NPC's notes by editing the NPC.");
    }
    if (!ruleset.cast(state).some(({ id, seat }) => id === characterId && seat === null)) {
      return refuse("not-found", "That is not an NPC in this game.");
    }
    const { gameId } = me;
    const kept = await db
      .selectFrom("deskItems")
      .select("notes")
      .where((eb) => eb.and({ gameId, characterId }))
      .executeTakeFirst();
    const stale = rewrittenSince({ was, present: kept?.notes ?? "", wanted: notes }, "The note");
    if (stale) return stale;

    const written = { notes, memberId: me.member.id };
    const blank = { kind: "npc", position: 0, title: "", body: "", terms: "{}", playedAt: now };
    await db
      .insertInto("deskItems")
      .values({ id: randomUUID(), gameId, characterId, ...blank, ...written })
      .onConflict((conflict) => conflict.columns(["gameId", "characterId"]).doUpdateSet(written))
      .execute();
    audiencesToRefresh.add("gm");
    return DONE;
  },
});
