import { logError } from "@/lib/platform/log";
import type { Services } from "@/lib/platform/services";
import { after } from "@/lib/platform/time";
import { rulesets } from "@/lib/rulesets/registry";
import { processDeadlines } from "./process-deadlines";

const BATCH = 100;
const RETRY_MS = 15 * 60_000;

export interface WakeReport {
  woken: number;
  failed: number;
  /** Whether time ran out. The remaining games come first in the next tick. */
  unfinished: boolean;
}

/**
 * Processes the deadlines of each game that is due, longest overdue first. It always does at least
 * one.
 */
export async function wakeGames(services: Services, hasTime: () => boolean): Promise<WakeReport> {
  const start = services.now();
  const count = { woken: 0, failed: 0 };
  for (;;) {
    const due = await services.db
      .selectFrom("games")
      .select("id")
      .where("wakeAt", "<=", start)
      // Skip games last written by a newer Vigil. They stay due, for that version's tick.
      .where((eb) =>
        eb.or(
          rulesets.map(({ id, stateVersion }) =>
            eb("ruleset", "=", id).and("stateVersion", "<=", stateVersion),
          ),
        ),
      )
      .orderBy("wakeAt")
      .limit(BATCH)
      .execute();
    for (const { id } of due) {
      if (count.woken + count.failed > 0 && !hasTime()) return { ...count, unfinished: true };
      count[(await wake(services, id)) ? "woken" : "failed"]++;
      await putOffIfStuck(services, id, start);
    }
    if (due.length < BATCH) return { ...count, unfinished: false };
  }
}

async function wake(services: Services, gameId: string): Promise<boolean> {
  try {
    return (await processDeadlines(services, gameId)).ok;
  } catch (error) {
    logError("The tick failed in one game", error, { gameId });
    return false;
  }
}

/** Postpones a game that is still due after being processed, so that it can't starve the others. */
async function putOffIfStuck(services: Services, gameId: string, start: Date): Promise<void> {
  await services.db
    .updateTable("games")
    .set({ wakeAt: after(services.now(), RETRY_MS) })
    .where("id", "=", gameId)
    .where("wakeAt", "<=", start)
    .execute();
}
