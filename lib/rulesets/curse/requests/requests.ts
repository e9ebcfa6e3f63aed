import type { SeatId } from "@/lib/engine/seats";
import type { MoveHandlers } from "../core/handlers";
import { playerAt } from "../core/lookup";
import type { CurseOffer, CurseTurn } from "../core/offers";
import { stale } from "../core/refusals";
import { QUESTIONS } from "../core/state";
import type { CurseState, Request } from "../core/state";
import type { RequestContext } from "./events";
import type { RequestMove } from "./moves";

const WORDS = {
  questions: {
    task: "settle the five questions",
    help: "Take a player's proposal or write your own. Play starts once all five are settled and someone has a character.",
    rule: "setup.questions",
  },
  character: {
    task: "make a character",
    help: "Share 10 points among four Attributes, and name at least one Scope: where their know-how comes from.",
    rule: "character.attributes",
  },
  choice: {
    task: "make the essential choice",
    help: "Stand against His world by lighting a candle, which takes a full Wick, or give in to it and curse the darkness. Either is final, and the goal waits for everyone's.",
    rule: "choice.ending",
  },
} as const;

export function findRequest(
  state: CurseState,
  seat: SeatId,
  kind: Request["kind"],
): Request | undefined {
  return state.requests.find((request) => request.seat === seat && request.kind === kind);
}

/**
 * The `turnId` that makes an offer answer the seat's open request of this kind, if there is one.
 */
export function answering(
  state: CurseState,
  seat: SeatId,
  kind: Request["kind"],
): { turnId?: string } {
  const request = findRequest(state, seat, kind);
  return request ? { turnId: request.id } : {};
}

export function request(context: RequestContext, seat: SeatId, kind: Request["kind"]): void {
  context.record({ type: "request-made", request: { id: context.nextId(kind), seat, kind } });
}

export function allSettled(state: CurseState): boolean {
  return QUESTIONS.every((key) => state.questions[key].answer !== null);
}

function isMet(state: CurseState, { seat, kind }: Request): boolean {
  return kind === "questions" ? allSettled(state) : playerAt(state, seat)[kind] !== null;
}

export function closeMetRequests(context: RequestContext): void {
  for (const request of context.state.requests) {
    if (isMet(context.state, request))
      context.record({ type: "request-closed", request, putOff: false });
  }
}

export const requestHandlers = {
  "put-off"(context, { turn }) {
    const request = context.state.requests.find(({ id }) => id === turn);
    if (request?.seat !== context.actor.seat) return stale();
    context.record({ type: "request-closed", request, putOff: true });
  },
} satisfies MoveHandlers<RequestMove, RequestContext>;

export function requestTurns(state: CurseState): CurseTurn<RequestMove>[] {
  return state.requests.map(({ id, seat, kind }) => ({
    id,
    seat,
    kind,
    audience: "table",
    blocking: kind !== "character" || state.phase === "setup",
    task: [WORDS[kind].task],
    help: [WORDS[kind].help],
    rule: WORDS[kind].rule,
    default: { type: "put-off", turn: id },
  }));
}

export function requestOffers(state: CurseState, seat: SeatId): CurseOffer<RequestMove>[] {
  return state.requests
    .filter((request) => request.seat === seat)
    .map(({ id, kind }) => ({
      type: "put-off",
      subject: kind === "choice" ? "candle" : kind,
      turnId: id,
      action: ["Not yet"],
      rule: WORDS[kind].rule,
      fields: [],
      example: { type: "put-off", turn: id },
    }));
}
