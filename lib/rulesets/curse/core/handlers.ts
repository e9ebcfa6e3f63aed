import type { AnyContext } from "./context";
import { challengeIdOf, findSeated, isPlaying } from "./lookup";
import type { RuleName } from "./names";
import { refuse } from "./refusals";
import type { CurseRefusal } from "./refusals";
import type { Player, Playing } from "./state";

/** The moves of one type, out of a union of moves. */
export type MoveOf<Move extends { type: string }, Type extends Move["type"]> = Extract<
  Move,
  { type: Type }
>;

/** A handler returns a refusal, or records the move's events and returns nothing. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- allows `return context.record(…)`
export type HandlerResult = CurseRefusal | void;

export type MoveHandler<Move, Context> = (context: Context, move: Move) => HandlerResult;

/** Handlers for some of a chapter's moves, by type. The chapter's index must gather them all. */
export type MoveHandlers<Move extends { type: string }, Context> = {
  [Type in Move["type"]]?: MoveHandler<MoveOf<Move, Type>, Context>;
};

/** Refuses a move made by a standing order or a default: for consent and the essential choice. */
export function whyNotInPerson({ actor }: AnyContext, rule: RuleName): CurseRefusal | null {
  if (actor.by === "self") return null;
  return refuse("needs-consent", "Only the player, in person, can decide that.", rule);
}

/** Wraps the handler of a move that only the GM may make. */
export function byGm<Move, Context extends AnyContext>(
  handler: MoveHandler<Move, Context>,
): MoveHandler<Move, Context> {
  return (context, move) =>
    context.actor.seat === context.state.gm
      ? handler(context, move)
      : refuse("gm-only", "Only the GM can do that.");
}

/** Wraps the handler of a move that only a player may make, with or without a character. */
export function byPlayer<Move, Context extends AnyContext>(
  handler: (context: Context, move: Move, player: Player) => HandlerResult,
): MoveHandler<Move, Context> {
  return (context, move) => {
    const player = findSeated(context.state, context.actor.seat);
    return player
      ? handler(context, move, player)
      : refuse("players-only", "Only a player can do that.");
  };
}

/**
 * Wraps the handler of a move that needs a character in play. If the character is in a Challenge,
 * the move's events go in that Challenge's thread.
 */
export function byCharacter<Move, Context extends AnyContext>(
  handler: (context: Context, move: Move, player: Playing) => HandlerResult,
): MoveHandler<Move, Context> {
  return byPlayer((context, move, player) => {
    if (!isPlaying(player)) {
      return refuse("no-character", "You need a character in play first.", "character.replace");
    }
    context.thread = challengeIdOf(context.state, player.seat);
    return handler(context, move, player);
  });
}
