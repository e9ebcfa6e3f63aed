import type { SeatId } from "@/lib/engine/seats";
import type { Challenge, ChallengeStep, Tally } from "../core/challenge-state";
import type { HandlerResult, MoveHandler } from "../core/handlers";
import { turnIdOf } from "../core/lookup";
import type { CurseOffer, CurseTurn } from "../core/offers";
import { stale } from "../core/refusals";
import type { CurseState } from "../core/state";
import type { MemoryMove } from "../memory/moves";
import type { ChallengeContext, ChallengeRef } from "./events";
import type { ChallengeMove } from "./moves";

export type ChallengeAt<Name extends ChallengeStep["name"]> = Challenge & {
  step: Extract<ChallengeStep, { name: Name }>;
};

/**
 * The turn that a step opens, and the offers that answer it. `steps.ts` adds the fields that are
 * the same at every step.
 */
export interface ChallengeTurn {
  turn: Pick<CurseTurn<ChallengeMove>, "kind" | "task" | "help" | "rule" | "default">;
  offers: Omit<CurseOffer<ChallengeMove | MemoryMove>, "subject">[];
}

export function deciderOf(state: CurseState, { seat, step }: Challenge): SeatId {
  return step.name === "proposed" || step.name === "claim" ? state.gm : seat;
}

export function refOf({ id, seat, character }: Challenge): ChallengeRef {
  return { id, seat, character };
}

/** Spread into whatever records a result, to mark one that is told with its group's. */
export function inGroup({ lineUp }: Challenge): { group?: string } {
  return lineUp ? { group: lineUp.group } : {};
}

export function totalOf({ played }: Challenge): number {
  return played.reduce((total, { value }) => total + value, 0);
}

export function tallyOf(challenge: Challenge): Tally {
  const cards = challenge.played.map(({ card }) => card);
  return { cards, total: totalOf(challenge), difficulty: challenge.terms.difficulty };
}

/**
 * Wraps the handler of a move that answers the actor's turn at one step of a Character Challenge.
 * At any other time the move is refused as stale.
 */
export function atStep<Name extends ChallengeStep["name"], Move extends { turn: string }>(
  name: Name,
  handler: (context: ChallengeContext, move: Move, challenge: ChallengeAt<Name>) => HandlerResult,
): MoveHandler<Move, ChallengeContext> {
  return (context, move) => {
    const challenge = context.state.challenges.find((open) => turnIdOf(open) === move.turn);
    if (challenge?.step.name !== name) return stale();
    if (deciderOf(context.state, challenge) !== context.actor.seat) return stale();
    context.thread = challenge.id;
    return handler(context, move, challenge as ChallengeAt<Name>);
  };
}
