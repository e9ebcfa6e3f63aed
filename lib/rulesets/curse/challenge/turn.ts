import type { SeatId } from "@/lib/engine/seats";
import type { In } from "../events/challenges";
import type { CurseState } from "../state";
import { stale } from "../table";
import type { CurseOffer, CurseTurn, Rule, Table, Verdict } from "../table";
import type { Challenge, ChallengeStep } from "./state";

export type ChallengeAt<Name extends ChallengeStep["name"]> = Challenge & {
  step: Extract<ChallengeStep, { name: Name }>;
};

/** What one step asks: the turn, less what every Challenge's turns share, and its answers. */
export interface Question {
  turn: Pick<CurseTurn, "kind" | "task" | "help" | "rule" | "default">;
  offers: Omit<CurseOffer, "subject">[];
}

export function turnIdOf({ id, round }: Challenge): string {
  return `${id}:${round}`;
}

export function deciderOf(state: CurseState, { seat, step }: Challenge): SeatId {
  return step.name === "proposed" || step.name === "claim" ? state.gm : seat;
}

export function within({ id, seat, character }: Challenge): In {
  return { id, seat, character };
}

export function totalOf({ played }: Challenge): number {
  return played.reduce((total, { value }) => total + value, 0);
}

/** A rule for a move that answers the actor's turn at one step of a Character Challenge. */
export function atStep<Name extends ChallengeStep["name"], Move extends { turn: string }>(
  name: Name,
  rule: (table: Table, move: Move, challenge: ChallengeAt<Name>) => Verdict,
): Rule<Move> {
  return (table, move) => {
    const challenge = table.state.challenges.find((open) => turnIdOf(open) === move.turn);
    if (challenge?.step.name !== name) return stale();
    if (deciderOf(table.state, challenge) !== table.actor.seat) return stale();
    table.thread = challenge.id;
    return rule(table, move, challenge as ChallengeAt<Name>);
  };
}
