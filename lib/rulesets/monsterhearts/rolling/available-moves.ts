import { say } from "@/lib/engine/phrase";
import type { CharacterId } from "@/lib/engine/seats";
import { isDying, sceneOf } from "../core/lookup";
import { refuse, type MhRefusal } from "../core/refusals";
import { findRequest, sceneAskedIn, type RequestOf } from "../core/requests";
import type { Roll, SceneId } from "../core/roll-state";
import type { Burden, Character, Forward, Pc, State } from "../core/state";
import { guardedText } from "../core/wording";
import { BASIC_MOVES } from "../rulebook/basic-moves";
import { hasEarned } from "../sheet/once-per-scene";
import type { CustomMove } from "../skins/schema";
import { BASICS, ownMoves, toKeyedMove, type KeyedMove } from "./repertoire";

const HOLD_STEADY: KeyedMove = { key: "hold-steady", move: BASIC_MOVES["hold-steady"] };

/** The moves that a character may make now, and the scene that they would be made in. */
export interface AvailableMoves {
  scene: SceneId;
  moves: KeyedMove[];
  /** The character's roll that waits for a Hold Steady. */
  held?: Roll;
  asked?: RequestOf<"roll">;
}

export function canAim({ target }: CustomMove, other: Character): boolean {
  return target !== "none" && (target !== "npc" || other.seat === null);
}

function hasTarget(state: State, pc: Pc, move: CustomMove): boolean {
  const isNeeded = move.target === "anyone" || move.target === "npc";
  return !isNeeded || state.characters.some((other) => other !== pc && canAim(move, other));
}

export function availableMoves(state: State, pc: Pc, chosen?: string): AvailableMoves {
  const asked = findRequest(state, "roll", pc.id);
  const scene = chosen ?? sceneAskedIn(state, asked) ?? sceneOf(state, pc.seat);
  const open = state.rolls.filter(({ character }) => character === pc.id);
  const held = rollAwaitingSteady(open);
  if (held) return { scene: held.scene, moves: [HOLD_STEADY], held };
  if (open.length > 0 || isDying(pc)) return { scene, moves: [] };

  const isOpenTo = ({ key }: { key: string }): boolean => !guardOn(pc, scene, key);
  if (asked && !isOpenTo(asked.move)) return { scene, moves: [HOLD_STEADY] };
  const isFresh = ({ key }: KeyedMove): boolean => !hasEarned(state, scene, pc.id, `use:${key}`);
  const moves = asked
    ? [toKeyedMove(asked.move)]
    : [...BASICS, ...ownMoves(state, pc).filter(isFresh)].filter(isOpenTo);
  return { scene, asked, moves: moves.filter(({ move }) => hasTarget(state, pc, move)) };
}

/** Among one character's rolls: the one that waits for a Hold Steady which is yet to be rolled. */
export function rollAwaitingSteady(rolls: Roll[]): Roll | undefined {
  const [roll, ...more] = rolls.filter(({ dice }) => dice);
  return roll?.waiting?.question.kind === "steady" && more.length === 0 ? roll : undefined;
}

/**
 * The forced Hold Steady that stands between a character and a move. Without a `target`, only one
 * that guards the move against everybody is found.
 */
export function guardOn(
  { burdens }: Pc,
  scene: SceneId,
  move: string,
  target?: CharacterId,
): Burden | undefined {
  return burdens.find(({ kind, before, against, ...burden }) => {
    if (kind !== "steady" || burden.scene !== scene) return false;
    if (before) return "move" in before && before.move === move;
    return move === "lash-out" && (against === undefined || against === target);
  });
}

export function mustSteady(guard: Burden): MhRefusal {
  const says = say`You must Hold Steady, and hit, before ${guardedText(guard)}.`;
  return refuse("must-steady", says, guard.before ? "roll.after" : "move.lash-out");
}

export function forwardsIn({ forwards }: Pc, scene: SceneId): Forward[] {
  return forwards.filter(({ until }) => !until || until.scene === scene);
}

export function whyNoMove(
  state: State,
  pc: Pc,
  { scene, moves, asked }: AvailableMoves,
  wanted: string,
): MhRefusal {
  if (isDying(pc)) return refuse("dying", "First decide whether you die.", "harm.death");
  if (asked) {
    const says = `The MC has asked for ${asked.move.name}. Make that move, or decline it.`;
    return refuse("asked", says, "roll.asked");
  }
  if (moves.length === 1) return refuse("must-steady", "You must Hold Steady first.", "roll.after");
  if (state.rolls.some(({ character }) => character === pc.id)) {
    return refuse("unresolved", "Your last move is not resolved yet.", "scene.bounds");
  }
  const guard = guardOn(pc, scene, wanted);
  if (guard) return mustSteady(guard);
  const says =
    "That takes a move of yours and someone to aim it at. One without dice works once a scene.";
  return refuse("no-move", says, "skin.custom-move");
}
