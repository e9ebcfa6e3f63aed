import type { Piece } from "@/lib/engine/phrase";
import type { Dice } from "../core/roll-state";
import { MAX_BONUS, type Band } from "../rulebook/numbers";

const FACES = "⚀⚁⚂⚃⚄⚅";

/** A die's code is the character that shows its face, so that it reads in plain text too. */
export function diePiece(face: number): Piece {
  return { code: FACES.charAt(face - 1), spoken: `a die showing ${face}` };
}

export function sumOf({ modifiers }: Dice): number {
  return modifiers.reduce((sum, { amount }) => sum + amount, 0);
}

/** The roll's total, with `more` added to its modifiers. Penalties come off before the cap. */
export function totalOf(dice: Dice, more = 0): number {
  return dice.faces[0] + dice.faces[1] + Math.min(MAX_BONUS, sumOf(dice) + more);
}

export function bandOf(total: number): Band {
  return total >= 10 ? "strong" : total >= 7 ? "mixed" : "miss";
}
