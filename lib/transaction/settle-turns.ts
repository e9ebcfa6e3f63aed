import { say, type Phrase } from "@/lib/engine/phrase";
import { audienceKeys } from "@/lib/game/audience";
import { nextWake } from "@/lib/game/deadlines";
import { gmOf, seatAwaited, type LoadedGame, type OpenTurn } from "@/lib/game/loaded-game";
import { isExpected, returnSpotlight } from "@/lib/game/spotlight";
import { isPaused, settleClocks } from "@/lib/game/turn-clocks";
import { closeTurns, isTableTurn, newTurn, type TableTurnKind } from "@/lib/game/turns";
import { applyDefault, notifyAbsentees } from "./defaults";
import type { GameTransaction } from "./game-transaction";
import { advancePhase } from "./phases";
import { findThread } from "./threads";
import { announceTurns } from "./turn-mail";

/** Far above any honest run of one change's defaults; reaching it means that they loop. */
const MAX_QUIET_DEFAULTS = 100;

/** Works out whom the game now waits for, and owes each new turn its mail. Ends every change. */
export async function settleTurns(tx: GameTransaction): Promise<void> {
  const { table } = tx;
  closeTurns(table, (turn) => isAbandoned(table, turn));
  await followRules(tx);
  await answerForTheQuiet(tx);
  await advancePhase(tx);
  closeTurns(table, (turn) => isTableTurn(turn, "resume") && !isPaused(table, turn));
  askForJudgement(tx);
  askToGather(tx);
  returnSpotlight(table, tx.now);
  settleClocks(table, tx.now);
  announceTurns(tx);
  notifyAbsentees(tx);
  table.game.wakeAt = nextWake(table, tx.now);
}

/** Nobody keeps an invitation to speak open for a seat that won't answer. */
function isAbandoned(table: LoadedGame, turn: OpenTurn): boolean {
  const seat = seatAwaited(table, turn);
  const isInvitation = isTableTurn(turn, "spotlight") || isTableTurn(turn, "epilogue");
  return seat.retiredAt !== null || (isInvitation && !isExpected(seat));
}

/** Each turn is tried once: a default that fails leaves its turn open, and fails nobody's move. */
async function answerForTheQuiet(tx: GameTransaction): Promise<void> {
  const { table } = tx;
  const tried = new Set<string>();
  const isNext = (turn: OpenTurn): boolean =>
    seatAwaited(table, turn).quiet && !isPaused(table, turn) && !tried.has(turn.key);
  while (tried.size < MAX_QUIET_DEFAULTS) {
    const turn = table.turns.find(isNext);
    if (!turn) return;
    tried.add(turn.key);
    await applyDefault(tx, turn, "quiet");
    await followRules(tx);
  }
}

async function followRules(tx: GameTransaction): Promise<void> {
  const { table } = tx;
  const wanted = table.ruleset.turns(table.state);
  closeTurns(table, (row) => row.source === "rules" && !wanted.some(({ id }) => id === row.key));
  for (const { id: key, seat: seatId, kind, task, blocking, ...turn } of wanted) {
    const details = { seatId, kind, task, blocking, audience: audienceKeys(turn.audience) };
    const row = table.turns.find((open) => open.source === "rules" && open.key === key);
    if (row) {
      Object.assign(row, details);
      continue;
    }
    const thread = turn.thread === undefined ? null : await findThread(tx, "key", turn.thread);
    const place = { sceneId: thread?.sceneId ?? turn.scene ?? null, threadId: thread?.id ?? null };
    table.turns.push(newTurn(table, tx.now, { source: "rules", key, ...details, ...place }));
  }
}

function askForJudgement(tx: GameTransaction): void {
  const { pendingClaims, game, ruleset } = tx.table;
  const task = say`judge the claims for ${ruleset.award?.name ?? "award"}s`;
  askGmWhile(pendingClaims > 0 && game.phase === "play", tx, "claims", task);
}

/** Set-up never waits on nobody: once every turn is done or put off, what is missing is the GM's. */
function askToGather(tx: GameTransaction): void {
  const { game, turns } = tx.table;
  const isAwaited = (turn: OpenTurn): boolean =>
    !isTableTurn(turn, "gather") && turn.audience.includes("table");
  const isIdle = game.phase === "setup" && !turns.some(isAwaited);
  askGmWhile(isIdle, tx, "gather", say`get the table ready`);
}

/** Keeps one turn of a kind open for the GM, with no deadline, for as long as it is needed. */
function askGmWhile(
  isNeeded: boolean,
  { table, now }: GameTransaction,
  kind: TableTurnKind,
  task: Phrase,
): void {
  const isAsking = (turn: OpenTurn): boolean => isTableTurn(turn, kind);
  if (!isNeeded) closeTurns(table, isAsking);
  else if (!table.turns.some(isAsking)) {
    table.turns.push(newTurn(table, now, { seatId: gmOf(table).id, kind, task, timed: false }));
  }
}
