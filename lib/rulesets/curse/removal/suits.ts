import { allReady, bidValue, leadingBid } from "../bids/bids";
import { turnUpAll } from "../cards/piles";
import { attributeOf, valueOf } from "../core/cards";
import type { Attribute, Card } from "../core/cards";
import type { RemovalAt } from "../core/lookup";
import type { Contest } from "../core/removal-state";
import type { CurseState } from "../core/state";
import { spendJoker, tableHeldJokers } from "../jokers/spend";
import type { RemovalContext } from "./events";

/** The picking order among suits that are otherwise tied: ♠ ♥ ♦ ♣. */
const SUIT_ORDER: Attribute[] = ["stamina", "humanity", "focus", "stability"];

function contest(
  state: CurseState,
  sealed: Card[],
  attribute: Attribute,
): Contest & { rank: number } {
  const bid = leadingBid(state, attribute);
  const players = bid ? { ...bid, value: bidValue(state, bid) } : null;
  const gm = sealed.find((card) => attributeOf(card) === attribute) ?? null;
  // Half a point for the side that wins ties settles both the suit and the picking order.
  const edge = state.options.ties === "players" ? 0.5 : -0.5;
  const theirs = gm ? valueOf(gm) : 0;
  if (players && players.value + edge > theirs) {
    return { attribute, players, gm, winner: players.seat, rank: players.value + edge };
  }
  return { attribute, players, gm, winner: state.gm, rank: theirs };
}

export function revealWhenSealed(context: RemovalContext, removal: RemovalAt<"suits">): void {
  const { sealed } = removal.step;
  if (!sealed || !allReady(removal)) return;
  const contests = SUIT_ORDER.map((attribute) => contest(context.state, sealed, attribute))
    .toSorted((one, other) => other.rank - one.rank)
    .map(({ attribute, players, gm, winner }) => ({ attribute, players, gm, winner }));
  context.record({ type: "suits-revealed", contests });
  const played = contests.flatMap(({ players }) => players ?? []);
  for (const { seat, from } of played) {
    if (from === "table") spendJoker(context, seat, "table");
    tableHeldJokers(context, seat);
  }
  for (const { seat } of removal.involved) turnUpAll(context, seat);
}
