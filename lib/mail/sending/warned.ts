import { DONE } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { transactUnseated } from "@/lib/transaction/transact";
import type { LeasedRow } from "../outbox/queue";

/**
 * Records that the reminders among these rows were sent, declined or refused for good. That starts
 * the grace period before an automatic default.
 *
 * Call it first in its database transaction. Every writer locks the game before it touches the
 * outbox, and the opposite order could deadlock.
 */
export async function markWarned(services: Services, rows: LeasedRow[]): Promise<void> {
  const turnIds = rows.flatMap(({ intent }) => (intent.kind === "reminder" ? [intent.turnId] : []));
  const gameId = rows[0]?.gameId;
  if (!gameId || turnIds.length === 0) return;
  await transactUnseated(services, gameId, ({ table, now }) => {
    for (const turn of table.turns) if (turnIds.includes(turn.id)) turn.warnedAt ??= now;
    return DONE;
  });
}
