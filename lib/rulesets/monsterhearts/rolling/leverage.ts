import type { CharacterId } from "@/lib/engine/seats";
import { findPc, stringsHeld } from "../core/lookup";
import type { Dice, Modifier, Roll } from "../core/roll-state";
import type { State } from "../core/state";
import { strings } from "../core/wording";
import type { Who } from "../skins/schema";
import { bandOf, totalOf } from "./dice";
import { toKeyedMove } from "./repertoire";

/** What one side can do to a roll with its Strings. */
export interface Leverage {
  by: CharacterId;
  on: CharacterId;
  held: number;
  /** What each String adds to the roll. */
  each: number;
}

/**
 * `null` if that side can't spend Strings: an NPC never does on a roll, and a roll needs a single
 * target.
 */
export function leverageOf(state: State, roll: Roll, side: Who): Leverage | null {
  const [target] = roll.targets;
  if (!target || toKeyedMove(roll.move).move.target === "listeners") return null;
  const [by, on] = side === "you" ? [roll.character, target] : [target, roll.character];
  if (!findPc(state, by)) return null;
  const each = side === "them" ? -1 : roll.move.key === "manipulate" ? 3 : 1;
  return { by, on, each, held: stringsHeld(state, by, on) };
}

/** What spending some Strings adds to a roll. */
export function stringsModifier({ each }: Leverage, count: number): Modifier | null {
  const label = `${strings(count)}${each < 0 ? " against" : ""}`;
  return count > 0 ? { label, amount: count * each } : null;
}

/** The fewest Strings that reach each further band, nearest first. */
export function usefulSpends(dice: Dice, { held, each }: Leverage): number[] {
  const band = (count: number): string => bandOf(totalOf(dice, count * each));
  const spends: number[] = [];
  for (let count = 1; count <= held; count++) {
    if (band(count) !== band(count - 1)) spends.push(count);
  }
  return spends;
}
