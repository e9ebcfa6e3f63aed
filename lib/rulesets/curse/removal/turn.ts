import type { SeatId } from "@/lib/engine/seats";
import type { HandlerResult, MoveHandler } from "../core/handlers";
import { removalAt, type RemovalAt } from "../core/lookup";
import type { CurseOffer, CurseTurn } from "../core/offers";
import { stale } from "../core/refusals";
import type { RemovalStep } from "../core/removal-state";
import type { CurseState } from "../core/state";
import type { RemovalContext } from "./events";
import type { RemovalMove } from "./moves";

/** The prompt for a post, at a step that asks for nothing in particular. */
export const A_LINE = "A line, if you like";

/**
 * One open turn of a Removal Challenge. `offers` is a function so that the offers are worked out
 * only for the seat whose turn it is.
 */
export interface RemovalTurn {
  turn: Omit<CurseTurn<RemovalMove>, "audience" | "blocking" | "thread"> & { blocking?: boolean };
  offers(): Omit<CurseOffer<RemovalMove>, "subject">[];
}

export function spendTurn({ id, step }: RemovalAt<"spend">, seat: SeatId): string | null {
  return step.waiting.includes(seat) ? `${id}:spend:${step.round}:${seat}` : null;
}

/**
 * Wraps the handler of a move that answers the actor's turn at one step of a Removal Challenge.
 * `turnOf` gives that turn's id. At any other time the move is refused as stale.
 */
export function atStep<Name extends RemovalStep["name"], Move extends { turn: string }>(
  name: Name,
  turnOf: (removal: RemovalAt<Name>, seat: SeatId, state: CurseState) => string | null,
  handler: (context: RemovalContext, move: Move, removal: RemovalAt<Name>) => HandlerResult,
): MoveHandler<Move, RemovalContext> {
  return (context, move) => {
    const removal = removalAt(context.state, name);
    if (!removal || turnOf(removal, context.actor.seat, context.state) !== move.turn)
      return stale();
    context.thread = removal.id;
    return handler(context, move, removal);
  };
}
