import { findRequest } from "../core/requests";
import type { Pc } from "../core/state";
import { ADVANCE_COST } from "../rulebook/numbers";
import { hasEarned, noteEarned } from "../sheet/once-per-scene";
import type { ExperienceContext } from "./events";

/**
 * Changes experience, and opens or closes the turn to pick an advance to match what the character
 * can afford.
 */
export function gainExperience(
  context: ExperienceContext,
  pc: Pc,
  amount: number,
  why: string,
): void {
  if (amount === 0) return;
  const request = findRequest(context.state, "advance", pc.id);
  context.record({ type: "experience-changed", character: pc.id, amount, why });
  if (pc.experience + amount < ADVANCE_COST) context.close(request);
  else if (!request && pc.experience < ADVANCE_COST) {
    context.request(pc.seat, { kind: "advance", character: pc.id });
  }
}

/** Marks experience from a highlighted stat or a move, if that has given none in this scene. */
export function markOnce(context: ExperienceContext, pc: Pc, source: string, why: string): void {
  const what = `experience:${source}`;
  if (hasEarned(context.state, context.scene, pc.id, what)) return;
  gainExperience(context, pc, 1, why);
  noteEarned(context, pc.id, what);
}
