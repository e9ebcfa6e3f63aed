import { sql, type RawBuilder } from "kysely";
import type { Db } from "../connection";

/** After a shorter pause, such as a move to another server, the restore is an exact copy. */
const LONG_PAUSE_MS = 3_600_000;

/**
 * Moves deadlines later by the time between a backup and its restore, and returns that time. Any
 * play in between was impossible or is lost. Without this, the first tick would take defaults, mark
 * players absent, offer the GM's seat to a successor and delete practice tables.
 */
export async function resumeClocks(trx: Db, stoppedAt: Date, now: Date): Promise<number> {
  const pause = now.getTime() - stoppedAt.getTime();
  if (pause < LONG_PAUSE_MS) return 0;
  const later = (column: string): RawBuilder<Date> =>
    sql`${sql.ref(column)} + make_interval(secs => ${pause / 1000})`;
  const inPlay = trx.selectFrom("games").select("id").where("phase", "<>", "finished");

  // `games.wakeAt` is left as it is. If it is too early, the tick only checks that game once more.
  await trx
    .updateTable("turns")
    .set({ dueAt: later("dueAt"), remindAt: later("remindAt"), warnedAt: later("warnedAt") })
    .execute();
  await trx
    .updateTable("members")
    // Inactivity is counted from a member's last write, or from the end of their time away.
    .set({ activeAt: sql`least(${now}, greatest(${later("activeAt")}, ${later("awayUntil")}))` })
    .where("leftAt", "is", null)
    .where("gameId", "in", inPlay)
    .execute();
  await trx
    .updateTable("games")
    .set({ heirsToldAt: later("heirsToldAt") })
    .where("id", "in", inPlay)
    .execute();
  await trx
    .updateTable("games")
    .set({ playedAt: later("playedAt") })
    .where("kind", "=", "practice")
    .execute();
  return pause;
}
