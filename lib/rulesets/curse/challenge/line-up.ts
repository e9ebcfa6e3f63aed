import type { Challenge, LineUp } from "../core/challenge-state";
import { playerAt } from "../core/lookup";
import type { Who } from "../core/state";
import type { ChallengeContext } from "./events";

/** Opens the first of the Challenges that a line-up still holds. The rest wait behind it. */
export function openNext(
  context: ChallengeContext,
  { seat, character }: Who,
  { group, nth, rest: [next, ...rest] }: LineUp,
  after?: string,
): void {
  if (!next) return;
  const { attribute, task, terms } = next;
  const id = context.nextId("challenge");
  const lineUp = { group, nth: nth + 1, rest, ...(after && { after }) };
  context.thread = id;
  context.record({
    type: "challenge-called",
    attempt: { id, seat, character, attribute, task, purpose: { to: "act" }, lineUp },
    terms,
  });
}

/**
 * Whether a line-up goes on once this Challenge has been played out. A quiet seat is left out of
 * new Challenges, and so is everyone once the story has ended.
 */
export function goesOn({ state }: ChallengeContext, { seat }: Challenge): boolean {
  const { quiet, retired } = playerAt(state, seat);
  return state.phase === "play" && !quiet && !retired;
}
