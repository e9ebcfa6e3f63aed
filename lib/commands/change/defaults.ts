import { listOf, say, type Phrase } from "@/lib/engine/phrase";
import { seededRandom } from "@/lib/engine/random";
import type { Actor } from "@/lib/engine/seats";
import type { AudienceKey } from "@/lib/games/audience";
import { gmOf, isOccupied, occupant, seatAwaited, spell } from "@/lib/games/table";
import type { OpenTurn, Table } from "@/lib/games/table";
import { logError } from "@/lib/log";
import { refuse, type Result } from "@/lib/result";
import { applyMove } from "./apply-move";
import { notify, type Change } from "./change";
import { addEntry } from "./entries";
import { passTurn } from "./pass-turn";
import { findThread } from "./threads";

/** Who or what takes a default: the GM by hand, a missed deadline, or the seat being quiet. */
export type Cause = "gm" | "time" | "quiet";

export const TURN_IS_OVER = refuse("refused", "That turn is already over.");

/** Answers a turn with its safe default and says so. A refusal leaves the change as it was. */
export async function applyDefault(change: Change, turn: OpenTurn, cause: Cause): Promise<Result> {
  const { ruleset, state, game } = change.table;
  if (turn.source === "table") {
    const passed = passTurn(change, turn);
    if (passed.ok) await noteDefault(change, turn, cause);
    return passed;
  }

  const decision = ruleset.turns(state).find(({ id }) => id === turn.key);
  if (!decision) return TURN_IS_OVER;
  const actor: Actor = { seat: turn.seatId, by: "default" };
  const move = ruleset.moves.parse(decision.default);
  // The notice stands before the move's own entries, so the move is tried out first.
  if (!ruleset.decide(state, actor, move, seededRandom(0)).ok) {
    logError("The rules refused a safe default", null, { gameId: game.id, kind: turn.kind });
    return refuse("refused", "That turn's default doesn't fit. Retire the seat or give it away.");
  }
  await noteDefault(change, turn, cause);
  return applyMove(change, actor, move);
}

/** Only those who could know of the turn learn that it was defaulted. */
async function noteDefault(change: Change, turn: OpenTurn, cause: Cause): Promise<void> {
  const seat = seatAwaited(change.table, turn);
  const thread = turn.threadId ? await findThread(change, "id", turn.threadId) : null;
  addEntry(
    change,
    { sceneId: turn.sceneId, thread, audience: turn.audience as AudienceKey[] },
    { fact: { says: noticeOf(change.table, turn, cause), weight: "notice" } },
  );
  if (seat !== change.by) change.missed.set(seat, [...(change.missed.get(seat) ?? []), turn.task]);
}

function noticeOf(table: Table, turn: OpenTurn, cause: Cause): Phrase {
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

/** One mail to each player for all that a change did in their absence. */
export function tellAbsentees(change: Change): void {
  for (const [seat, tasks] of change.missed) {
    const defaulted =
      tasks.length > 0 &&
      `It was your turn to ${spell(change.table, listOf(tasks))}. The safe default was taken for you: it gives the least that the rules allow, and makes no lasting choice.`;
    const quiet =
      seat.quiet &&
      "Your seat is quiet: its turns take their safe default at once, and nothing new waits for you. Post anything, or press “I’m back” at the table, to return.";
    notify(change, seat, {
      kind: "notice",
      subject: defaulted ? "a safe default was taken for you" : "play goes on without you for now",
      text: [defaulted, quiet].filter(Boolean).join("\n\n"),
    });
  }
}
