import type { SeatId } from "@/lib/engine/seats";
import { findRequest } from "./core/requests";
import type { Dice, Roll } from "./core/roll-state";
import type { Pc, State } from "./core/state";
import { fillIn, partiesOf } from "./core/wording";
import { bandOf, diePiece, sumOf, totalOf } from "./rolling/dice";
import { leverageOf, stringsModifier } from "./rolling/leverage";
import { BASICS, ownMoves, statFor, toKeyedMove, type KeyedMove } from "./rolling/repertoire";
import { MISS_TEXT } from "./rolling/resolving";
import { MAX_BONUS } from "./rulebook/numbers";
import type { MadeMove, MoveView, RollView, Sum } from "./view";

function sumView(dice: Dice): Sum {
  return {
    modifiers: dice.modifiers,
    bonus: Math.min(MAX_BONUS, sumOf(dice)),
    isCapped: sumOf(dice) > MAX_BONUS,
    total: totalOf(dice),
    band: bandOf(totalOf(dice)),
  };
}

function diceView(dice: Dice | null, isSettled: boolean): MadeMove["dice"] {
  return dice && { pieces: dice.faces.map(diePiece), ...sumView(dice), isSettled };
}

function resultsOf(roll: Roll): RollView["results"] {
  if (!roll.dice) return {};
  const { key, move } = toKeyedMove(roll.move);
  const told = (text: string) => fillIn(text, partiesOf(roll.character, roll.targets));
  const miss = told(MISS_TEXT);
  if (move.form !== "roll" || key.startsWith("threat-")) return { miss };
  return { miss, mixed: told(move.mixed.text), strong: told(move.strong.text) };
}

function spendsOf(state: State, roll: Roll, seat: SeatId | null): Sum[] {
  const { dice, waiting } = roll;
  if (!dice || waiting?.seat !== seat || waiting.question.kind !== "strings") return [];
  const leverage = leverageOf(state, roll, waiting.question.side);
  if (!leverage) return [];
  return Array.from({ length: leverage.held + 1 }, (_, count) =>
    sumView({ ...dice, modifiers: dice.modifiers.concat(stringsModifier(leverage, count) ?? []) }),
  );
}

export function rollView(state: State, roll: Roll, seat: SeatId | null): RollView {
  const { id, character, targets, move, dice, band, waiting } = roll;
  const sides = dice && !band ? (["you", "them"] as const) : [];
  return {
    id,
    character,
    targets,
    move: move.name,
    dice: diceView(dice, band !== null),
    waiting: waiting && { turn: waiting.id, seat: waiting.seat, kind: waiting.question.kind },
    results: resultsOf(roll),
    leverage: sides.flatMap((side) => leverageOf(state, roll, side) ?? []),
    spends: spendsOf(state, roll, seat),
  };
}

export function movesToNarrate({ requests }: State, seat: SeatId | null): Record<string, MadeMove> {
  const moves: Record<string, MadeMove> = {};
  for (const request of requests) {
    if (request.kind !== "narrate" || request.seat !== seat || !request.rolled) continue;
    const { id, thread, character, move, rolled } = request;
    const dice = diceView(rolled.dice, true);
    moves[id] = { id: thread ?? id, character, targets: rolled.targets, move, dice };
  }
  return moves;
}

const AIMED: Record<string, string> = {
  "turn-on": "Turn {them} On",
  manipulate: "Manipulate {them}",
  "shut-down": "Shut {them} Down",
  "lash-out": "Lash Out at {them}",
  "run-away": "Run Away from {them}",
  beautiful: "Make {them} Feel Beautiful",
  "call-out": "Call {them} Out",
  intervene: "Intervene against {them}",
};

export function moveViews(state: State, pc: Pc): Record<string, MoveView> {
  const asked = findRequest(state, "roll", pc.id);
  const known = [...BASICS, ...ownMoves(state, pc), ...(asked ? [toKeyedMove(asked.move)] : [])];
  const viewOf = ({ key, move }: KeyedMove): MoveView => ({
    stat: move.form === "roll" ? statFor(state, pc, key, move.stat) : null,
    aimed: AIMED[key] ?? `${move.name}, on {them}`,
  });
  return Object.fromEntries(known.map((it) => [it.key, viewOf(it)]));
}
