import { say } from "@/lib/engine/phrase";
import { audienceKeys } from "@/lib/games/audience";
import { returnSpotlight } from "@/lib/games/spotlight";
import { gmOf } from "@/lib/games/table";
import { closeTurns, isTableTurn, newTurn } from "@/lib/games/turns";
import { announceTurns } from "./announce";
import type { Change } from "./change";
import { advancePhase } from "./phases";
import { findThread } from "./threads";

/** Works out whom the game now waits for, and owes each new turn its mail. Ends every change. */
export async function settleTurns(change: Change): Promise<void> {
  const { table } = change;
  closeTurns(table, (turn) => table.seats.some((s) => s.id === turn.seatId && s.retiredAt));
  await followRules(change);
  await advancePhase(change);
  askForJudgement(change);
  returnSpotlight(table, change.now);
  announceTurns(change);
}

async function followRules(change: Change): Promise<void> {
  const { table } = change;
  const wanted = table.ruleset.turns(table.state);
  closeTurns(table, (row) => row.source === "rules" && !wanted.some(({ id }) => id === row.key));
  for (const { id: key, seat: seatId, kind, task, blocking, ...turn } of wanted) {
    const details = { seatId, kind, task, blocking, audience: audienceKeys(turn.audience) };
    const row = table.turns.find((open) => open.source === "rules" && open.key === key);
    if (row) {
      Object.assign(row, details);
      continue;
    }
    const thread = turn.thread === undefined ? null : await findThread(change, "key", turn.thread);
    const place = { sceneId: thread?.sceneId ?? null, threadId: thread?.id ?? null };
    table.turns.push(newTurn(table, change.now, { source: "rules", key, ...details, ...place }));
  }
}

function askForJudgement({ table, now }: Change): void {
  const isNeeded = table.pendingClaims > 0 && table.game.phase === "play";
  if (!isNeeded) closeTurns(table, (turn) => isTableTurn(turn, "claims"));
  else if (!table.turns.some((turn) => isTableTurn(turn, "claims"))) {
    const task = say`judge the claims for ${table.ruleset.award?.name ?? "award"}s`;
    table.turns.push(
      newTurn(table, now, { seatId: gmOf(table).id, kind: "claims", task, dueAt: null }),
    );
  }
}
