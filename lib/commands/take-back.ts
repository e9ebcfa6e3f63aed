import { sql } from "kysely";
import { z } from "zod";
import { say } from "@/lib/engine/phrase";
import type { TakenBack } from "@/lib/engine/replay";
import type { AudienceKey } from "@/lib/games/audience";
import { replayLately } from "@/lib/games/log";
import { DONE, refuse } from "@/lib/result";
import { atMost, isAfter } from "@/lib/timeline/entries";
import { logEvent } from "./change/apply-move";
import type { Change } from "./change/change";
import { addEntry } from "./change/entries";
import { findThread } from "./change/threads";
import { command } from "./command";

/** Undoes the seat's last move by appending to the log. Words posted with the move stay. */
export const takeBack = command({
  does: "take back moves",
  who: "playing",
  input: z.object({}),
  async run(change, me) {
    const { table } = change;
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
    table.state = await replayLately(change.db, game, ruleset, [logged]);
    change.takesBack = true;
    logEvent(change, { seat: me.id, by: "self" }, event);

    const struck = await strikeOut(change, event.batch);
    const first = struck.find(({ audience }) => audience.includes("table")) ?? struck[0];
    if (first) {
      const thread = first.threadId ? await findThread(change, "id", first.threadId) : null;
      addEntry(
        change,
        { sceneId: first.sceneId, thread, audience: first.audience as AudienceKey[] },
        { fact: { says: say`${{ seat: me.id }} takes that move back.`, weight: "notice" } },
      );
    }
    return DONE;
  },
});

/** Marks a batch's entries, shuts the threads that it opened and reopens those that it closed. */
async function strikeOut({ db, table }: Change, batch: number) {
  const gameId = table.game.id;
  // The last batch's entries follow all the others', so the search can stop at the first of those.
  const earlier = sql<number>`coalesce((
    select seq from entries where game_id = ${gameId} and batch < ${batch}
    order by seq desc limit ${atMost(1)}), 0)`;
  const struck = await db
    .updateTable("entries")
    .set({ takenBack: true })
    .where("gameId", "=", gameId)
    .where(isAfter(earlier))
    .where("batch", "=", batch)
    .returning(["audience", "sceneId", "threadId"])
    .execute();

  table.threads = [];
  const touched = struck.flatMap(({ threadId }) => threadId ?? []);
  if (touched.length === 0) return struck;
  const threads = db.updateTable("threads").where("id", "in", touched);
  await threads.set({ closedBatch: null }).where("closedBatch", "=", batch).execute();
  await threads.set({ key: null, closedBatch: batch }).where("openedBatch", "=", batch).execute();
  return struck;
}
