import type { AnyContext } from "./context";
import { pcAt } from "./lookup";
import { refuse, STALE, type MhRefusal } from "./refusals";
import { sceneAskedIn, type RequestOf } from "./requests";
import type { Pc, Request } from "./state";
import type { OfType, Typed } from "./typed";

/** A handler returns a refusal, or records the move's events and returns nothing. */
export type HandlerResult = MhRefusal | undefined;

export type MoveHandler<Sent, Context> = (context: Context, move: Sent) => HandlerResult;

/** Handlers for some of a chapter's moves, by type. The chapter's index must gather them all. */
export type MoveHandlers<Moves extends Typed, Context> = {
  [Type in Moves["type"]]?: MoveHandler<OfType<Moves, Type>, Context>;
};

/** Wraps the handler of a move that only the MC may make. */
export function byMc<Sent, Context extends AnyContext>(
  handler: MoveHandler<Sent, Context>,
): MoveHandler<Sent, Context> {
  return (context, move) =>
    context.actor.seat === context.state.mc
      ? handler(context, move)
      : refuse("mc-only", "Only the MC can do that.", "table.seats");
}

/** Wraps the handler of a move that needs a player's character, and passes it that character. */
export function byPc<Sent, Context extends AnyContext>(
  handler: (context: Context, move: Sent, pc: Pc) => HandlerResult,
): MoveHandler<Sent, Context> {
  return (context, move) => {
    const pc = pcAt(context.state, context.actor.seat);
    if (pc) return handler(context, move, pc);
    return refuse("no-character", "Only a player with a character can do that.", "skin.sheet");
  };
}

/** Wraps the handler of a move that answers one of the actor's requests, and closes the request. */
export function answersRequest<
  Kind extends Request["kind"],
  Sent extends { turn: string },
  Context extends AnyContext,
>(
  kind: Kind,
  handler: (context: Context, move: Sent, request: RequestOf<Kind>) => HandlerResult,
): MoveHandler<Sent, Context> {
  return (context, move) => {
    const request = context.state.requests.find(({ id }) => id === move.turn);
    if (request?.kind !== kind || request.seat !== context.actor.seat) return STALE;
    context.scene = sceneAskedIn(context.state, request) ?? context.scene;
    context.close(request);
    return handler(context, move, request as RequestOf<Kind>);
  };
}
