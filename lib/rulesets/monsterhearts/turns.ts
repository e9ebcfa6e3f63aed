import type { SeatId } from "@/lib/engine/seats";
import { merged, type SentMove } from "./chapters";
import { findPc, sceneOf } from "./core/lookup";
import type { MhOffer } from "./core/offers";
import type { MhTurn, OpenQuestion, Prompt, QuestionPrompts, RequestPrompts } from "./core/prompts";
import { sceneAskedIn } from "./core/requests";
import type { Question, Roll } from "./core/roll-state";
import type { Request, State } from "./core/state";
import { rollAwaitingSteady } from "./rolling/available-moves";
import { isIntervening } from "./rolling/bystanders";

type AnyOffer = MhOffer<SentMove>;

const questionPrompts: QuestionPrompts<Question["kind"], AnyOffer> = merged("questionPrompts");
const requestPrompts: RequestPrompts<Request["kind"], AnyOffer> = merged("requestPrompts");

function questionPrompt({ kind }: Question): Prompt<OpenQuestion, AnyOffer> {
  return questionPrompts[kind] as Prompt<OpenQuestion, AnyOffer>;
}

function requestPrompt({ kind }: Request): Prompt<Request, AnyOffer> {
  return requestPrompts[kind] as Prompt<Request, AnyOffer>;
}

/** A turn that is answered by a second roll is out of sight while that roll is resolved. */
function isBeingAnswered(state: State, { character, waiting }: Roll): boolean {
  if (waiting?.question.kind === "intervene") {
    return isIntervening(state, waiting.question.by, character);
  }
  return (
    waiting?.question.kind === "steady" &&
    !rollAwaitingSteady(state.rolls.filter((roll) => roll.character === character))
  );
}

function openRequests(state: State): Request[] {
  return state.requests.filter(
    (it) => it.kind !== "step-in" || !isIntervening(state, it.character, it.blow.from),
  );
}

function rollTurns(state: State, roll: Roll): MhTurn<SentMove>[] {
  if (!roll.waiting || isBeingAnswered(state, roll)) return [];
  const { id, seat, question } = roll.waiting;
  const place = roll.dice ? { thread: roll.id } : { scene: roll.scene ?? undefined };
  const details = questionPrompt(question).turn({ id, roll, question }, state);
  return [
    { id, seat, kind: question.kind, audience: "table", blocking: true, ...place, ...details },
  ];
}

/** Unless its prompt says otherwise, the turn is public, optional and where it arose. */
function requestTurn(state: State, request: Request): MhTurn<SentMove> {
  const { id, seat, kind } = request;
  const pc = "character" in request && findPc(state, request.character);
  return {
    id,
    seat,
    kind,
    audience: "table",
    blocking: false,
    thread: undefined,
    scene: sceneAskedIn(state, request) ?? ((pc && sceneOf(state, pc.seat)) || undefined),
    ...requestPrompt(request).turn(request, state),
  };
}

export function turns(state: State): MhTurn<SentMove>[] {
  return [
    ...state.rolls.flatMap((roll) => rollTurns(state, roll)),
    ...openRequests(state).map((request) => requestTurn(state, request)),
  ];
}

/** The offers that answer a seat's open turns. */
export function turnOffers(state: State, seat: SeatId): AnyOffer[] {
  const offers: AnyOffer[] = [];
  for (const roll of state.rolls) {
    if (roll.waiting?.seat !== seat || isBeingAnswered(state, roll)) continue;
    const { id, question } = roll.waiting;
    offers.push(...questionPrompt(question).offers({ id, roll, question }, state));
  }
  for (const request of openRequests(state)) {
    if (request.seat === seat) offers.push(...requestPrompt(request).offers(request, state));
  }
  return offers;
}
