import { sql } from "kysely";
import { z } from "zod";
import { say } from "@/lib/engine/phrase";
import type { TakenBack } from "@/lib/engine/replay";
import { replayFromCheckpoint } from "@/lib/game/event-log";
import { closeTurns, isTableTurn } from "@/lib/game/turns";
import { DONE, refuse } from "@/lib/platform/result";
import { atMost, isAfter } from "@/lib/timeline/index-hints";
import { logEvent } from "@/lib/transaction/apply-move";
import { command } from "@/lib/transaction/command";
import { addEntry } from "@/lib/transaction/entries";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { findThread } from "@/lib/transaction/threads";

/** Undoes the seat's last move by appending to the log. Words posted with the move stay. */
export const takeBack = command({
  does: "take back moves",
  who: "playing",
  input: z.object({}),
  async run(tx, me) {
    const { table } = tx;
    const { game, ruleset } = table;
    if (game.reversibleBy !== me.member.id) {
      return refuse(
        "refused",
        "You can take back your last move only if it drew nothing, revealed nothing, and nobody has moved since.",
      );
    }
    const event: TakenBack = { type: "table/taken-back", batch: game.lastBatch++ };
    game.reversibleBy = null;
    const logged = { batch: game.lastBatch, version: ruleset.eventVersion, event };
    table.state = await replayFromCheckpoint(tx.db, game, ruleset, [logged]);
    tx.takesBack = true;
    logEvent(tx, { seat: me.id, by: "self" }, event);

    const marked = await markTakenBack(tx, event.batch);
    const first = marked.find(({ audience }) => audience.includes("table")) ?? marked[0];
    if (first) {
      const thread = first.threadId ? await findThread(tx, "id", first.threadId) : null;
      addEntry(
        tx,
        { sceneId: first.sceneId, thread, audience: first.audience },
        { fact: { says: say`${{ seat: me.id }} takes that move back.`, weight: "notice" } },
      );
    }
    return DONE;
  },
});

/**
 * Marks a batch's entries as taken back, closes the threads that it opened and reopens those that
 * it closed.
 */
async function markTakenBack({ db, table }: GameTransaction, batch: number) {
  const gameId = table.game.id;
  // The batch is the newest, so only entries after the previous batch's last one need searching.
  const earlier = sql<number>`coalesce((
    select seq from entries where game_id = ${gameId} and batch < ${batch}
    order by seq desc limit ${atMost(1)}), 0)`;
  const marked = await db
    .updateTable("entries")
    .set({ takenBack: true })
    .where("gameId", "=", gameId)
    .where(isAfter(earlier))
    .where("batch", "=", batch)
    .returning(["audience", "sceneId", "threadId"])
    .execute();

  table.threads = [];
  const touched = marked.flatMap(({ threadId }) => threadId ?? []);
  if (touched.length === 0) return marked;
  const threads = db.updateTable("threads").where("id", "in", touched);
  await threads.set({ closedBatch: null }).where("closedBatch", "=", batch).execute();
  const undone = await threads
    .set({ key: null, closedBatch: batch })
    .where("openedBatch", "=", batch)
    .returning("id")
    .execute();
  closeTurns(
    table,
    (turn) => isTableTurn(turn, "spotlight") && undone.some(({ id }) => id === turn.threadId),
  );
  return marked;
}
