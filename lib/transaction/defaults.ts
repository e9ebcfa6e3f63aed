import { listOf, say, type Phrase } from "@/lib/engine/phrase";
import { seededRandom } from "@/lib/engine/random";
import type { Actor } from "@/lib/engine/seats";
import {
  gmOf,
  isOccupied,
  occupant,
  seatAwaited,
  spell,
  type LoadedGame,
  type OpenTurn,
} from "@/lib/game/loaded-game";
import { logError } from "@/lib/platform/log";
import { refuse, type Result } from "@/lib/platform/result";
import { applyMove } from "./apply-move";
import { addEntry } from "./entries";
import { queueMail, type GameTransaction } from "./game-transaction";
import { passTurn } from "./pass-turn";
import { findThread } from "./threads";

/** Who or what takes a default: the GM by hand, a missed deadline, or the seat being quiet. */
export type Cause = "gm" | "time" | "quiet";

export const TURN_IS_OVER = refuse("refused", "That turn is already over.");

/** Answers a turn with its safe default, and adds a notice. If it refuses, nothing has changed. */
export async function applyDefault(
  tx: GameTransaction,
  turn: OpenTurn,
  cause: Cause,
): Promise<Result> {
  const { ruleset, state, game } = tx.table;
  if (turn.source === "table") {
    const passed = passTurn(tx, turn);
    if (passed.ok) await noteDefault(tx, turn, cause);
    return passed;
  }

  const decision = ruleset.turns(state).find(({ id }) => id === turn.key);
  if (!decision) return TURN_IS_OVER;
  const actor: Actor = { seat: turn.seatId, by: "default" };
  const move = ruleset.moves.parse(decision.default);
  // The notice goes before the move's entries, so check first that the move is legal.
  if (!ruleset.decide(state, actor, move, seededRandom(0)).ok) {
    logError("The rules refused a safe default", null, { gameId: game.id, kind: turn.kind });
    return refuse("refused", "That turn's default doesn't fit. Retire the seat or give it away.");
  }
  await noteDefault(tx, turn, cause);
  return applyMove(tx, actor, move);
}

/** The notice has the turn's audience, so that a secret turn stays secret. */
async function noteDefault(tx: GameTransaction, turn: OpenTurn, cause: Cause): Promise<void> {
  const seat = seatAwaited(tx.table, turn);
  const thread = turn.threadId ? await findThread(tx, "id", turn.threadId) : null;
  addEntry(
    tx,
    { sceneId: turn.sceneId, thread, audience: turn.audience },
    { fact: { says: noticeOf(tx.table, turn, cause), weight: "notice" } },
  );
  if (seat !== tx.by) tx.missed.set(seat, [...(tx.missed.get(seat) ?? []), turn.task]);
}

function noticeOf(table: LoadedGame, turn: OpenTurn, cause: Cause): Phrase {
  const seat = seatAwaited(table, turn);
  const what = say`the safe default for ${occupant(seat)}’s turn to ${turn.task}`;
  switch (cause) {
    case "gm":
      return say`${occupant(gmOf(table))} takes ${what}.`;
    case "time":
      return say`Time ran out, so Vigil takes ${what}.`;
    case "quiet":
      return say`The seat is ${isOccupied(seat) ? "quiet" : "empty"}, so Vigil takes ${what}.`;
  }
}

/** Queues one mail for each player who was defaulted or went quiet in this transaction. */
export function notifyAbsentees(tx: GameTransaction): void {
  for (const [seat, tasks] of tx.missed) {
    const defaulted =
      tasks.length > 0 &&
      `It was your turn to ${spell(tx.table, listOf(tasks))}. The safe default was taken for you: it gives the least that the rules allow, and makes no lasting choice.`;
    const quiet =
      seat.quiet &&
      "Your seat is quiet: its turns take their safe default at once, and nothing new waits for you. Post anything, or press “I’m back” at the table, to return.";
    queueMail(tx, seat, {
      kind: "notice",
      subject: defaulted ? "a safe default was taken for you" : "play goes on without you for now",
      text: [defaulted, quiet].filter(Boolean).join("\n\n"),
    });
  }
}
