import type { Db } from "@/db/connection";
import type { Claimed } from "../outbox/queue";

/**
 * Notes that these rows' reminders have done all they can, which starts the wait before a default.
 * A change writes whole turn rows under the game's lock, so this takes it too. Call it first in its
 * transaction: a change takes that lock before it touches the outbox.
 */
export async function markWarned(trx: Db, rows: Claimed[], now: Date): Promise<void> {
  const turnIds = rows.flatMap(({ intent }) => (intent.kind === "reminder" ? [intent.turnId] : []));
  const gameId = rows[0]?.gameId;
  if (!gameId || turnIds.length === 0) return;
  await trx.selectFrom("games").select("id").where("id", "=", gameId).forNoKeyUpdate().execute();
  await trx
    .updateTable("turns")
    .set({ warnedAt: now })
    .where("id", "in", turnIds)
    .where("warnedAt", "is", null)
    .execute();
}
