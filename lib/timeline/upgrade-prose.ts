import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { logError } from "@/lib/platform/log";
import { PROSE_VERSION } from "@/lib/quotes/links";
import { refreshStale } from "@/lib/quotes/store-text";
import { KINDS } from "@/lib/quotes/texts";
import { lockGame } from "@/lib/transaction/transact";

/** How many texts are rendered in one transaction, while their game is locked. */
const BATCH = 200;

/**
 * Renders again all the prose that an older release stored, and returns how many texts that was.
 * It sends no mail and marks nothing as edited. Each batch commits, so it can stop at any point,
 * and run beside a server or another copy of itself.
 */
export async function upgradeProse(
  db: Db,
  hasTime = (): boolean => true,
  /** Called before each batch. */
  onProgress?: (done: number, total: number) => void,
): Promise<number> {
  const stale = Object.values(KINDS).map(
    ({ table }) =>
      sql`select game_id from ${sql.table(table)} where prose_version < ${PROSE_VERSION}`,
  );
  const { rows } = await sql<{ gameId: string; texts: number }>`
    select game_id, count(*)::int as texts from (${sql.join(stale, sql` union all `)}) stale
    group by game_id`.execute(db);
  const total = rows.reduce((sum, { texts }) => sum + texts, 0);
  let upgraded = 0;
  for (const { gameId } of rows) {
    try {
      for (let count = BATCH; count >= BATCH && hasTime(); upgraded += count) {
        onProgress?.(upgraded, total);
        count = await upgradeBatch(db, gameId);
      }
    } catch (error) {
      // One broken game must not keep a server from starting. The next tick tries it again.
      logError("A game's prose could not be upgraded", error, { gameId });
    }
  }
  return upgraded;
}

function upgradeBatch(db: Db, gameId: string): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const table = await lockGame(trx, gameId);
    if (!table) return 0;
    // The book can now print quotes that it held back, so its downloads are out of date.
    const pulses = JSON.stringify({
      ...table.game.pulses,
      table: (table.game.pulses.table ?? 0) + 1,
    });
    await trx.updateTable("games").set({ pulses }).where("id", "=", gameId).execute();
    return refreshStale({ db: trx, table, audiencesToRefresh: new Set() }, BATCH);
  });
}
