import type { SeatId } from "@/lib/engine/seats";
import type { HandlerResult, MoveHandler } from "../core/handlers";
import type { QuestionOf } from "../core/prompts";
import { STALE } from "../core/refusals";
import type { Question, Roll, Step } from "../core/roll-state";
import type { RollingContext } from "./events";

/** Stops a roll for somebody's decision. `steps` are what is left to do after it. */
export function ask(
  context: RollingContext,
  roll: Roll,
  seat: SeatId,
  question: Question,
  steps: Step[] = [],
): void {
  const waiting = { id: context.nextId("turn"), seat, question };
  context.record({ type: "question-asked", roll: roll.id, waiting, steps });
}

/** Wraps the handler of a move that answers a roll's question to the actor. */
export function answersQuestion<Kind extends Question["kind"], Sent extends { turn: string }>(
  kind: Kind,
  handler: (
    context: RollingContext,
    move: Sent,
    roll: Roll,
    question: QuestionOf<Kind>,
  ) => HandlerResult,
): MoveHandler<Sent, RollingContext> {
  return (context, move) => {
    const roll = context.state.rolls.find(({ waiting }) => waiting?.id === move.turn);
    const waiting = roll?.waiting;
    if (!roll || waiting?.question.kind !== kind || waiting.seat !== context.actor.seat)
      return STALE;
    return context.withinRoll(roll, () =>
      handler(context, move, roll, waiting.question as QuestionOf<Kind>),
    );
  };
}
