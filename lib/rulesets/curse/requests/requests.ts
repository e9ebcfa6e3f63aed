import type { SeatId } from "@/lib/engine/seats";
import type { MoveHandlers } from "../core/handlers";
import { playerAt } from "../core/lookup";
import type { CurseOffer, CurseTurn } from "../core/offers";
import { stale } from "../core/refusals";
import { QUESTIONS } from "../core/state";
import type { CurseState, Request } from "../core/state";
import type { RequestContext } from "./events";
import type { RequestMove } from "./moves";
import { wording } from "./wording";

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
  if (kind === "questions") return allSettled(state);
  // `followMilestones` closes the other kinds.
  return (kind === "character" || kind === "choice") && playerAt(state, seat)[kind] !== null;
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
    // The players needn't see the danger coming.
    audience: kind === "danger" ? "gm" : "table",
    blocking:
      kind === "character" ? state.phase === "setup" : kind === "questions" || kind === "choice",
    ...wording(state, kind),
    default: { type: "put-off", turn: id },
  }));
}

/** The milestones that invite a move which can't be undone. */
const INVITATIONS: Request["kind"][] = ["candle", "danger", "ending"];

export function requestOffers(state: CurseState, seat: SeatId): CurseOffer<RequestMove>[] {
  return state.requests
    .filter((request) => request.seat === seat)
    .map(({ id, kind }) => ({
      type: "put-off",
      subject: kind === "choice" ? "candle" : kind,
      turnId: id,
      ...(INVITATIONS.includes(kind) && { declines: true }),
      action: ["Not yet"],
      rule: wording(state, kind).rule,
      fields: [],
      example: { type: "put-off", turn: id },
    }));
}
