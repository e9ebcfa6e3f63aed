import { say } from "@/lib/engine/phrase";
import { pick } from "@/lib/engine/random";
import type { Random } from "@/lib/engine/random";
import type { SeatId } from "@/lib/engine/seats";
import { sealedBids } from "../bids/bids";
import { ATTRIBUTE_NAME, attributeOf, ATTRIBUTES, isCard, without } from "../core/cards";
import type { Attribute } from "../core/cards";
import { characterAt, findChallenge, pileSize, whoAt } from "../core/lookup";
import { refuse } from "../core/refusals";
import type { CurseRefusal } from "../core/refusals";
import type { CurseState } from "../core/state";
import { askNarration } from "../narration/narration";
import type { CardContext } from "./events";

/** Picks `count` of the items at random, or all of them if there are fewer. */
export function drawFrom<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const drawn: Item[] = [];
  while (drawn.length < Math.min(count, items.length)) {
    drawn.push(pick(without(items, drawn), random));
  }
  return drawn;
}

/** Rebuilds a deck from its discards, if it is empty and has any. */
export function restock(context: CardContext, attribute: Attribute): void {
  const { unseen, discards } = context.state.decks[attribute];
  if (unseen.length === 0 && discards.length > 0)
    context.record({ type: "deck-rebuilt", attribute });
}

/**
 * Turns cards over until the pile has an Active Card or is Exhausted. A Joker that turns up leaves
 * the pile.
 */
export function turnUp(context: CardContext, seat: SeatId, attribute: Attribute): void {
  const { active, faceDown } = characterAt(context.state, seat).piles[attribute];
  if (active) return;
  const who = whoAt(context.state, seat);
  for (const card of faceDown) {
    if (isCard(card)) return context.record({ type: "card-turned", seat, card });
    context.record({
      type: "joker-found",
      id: context.nextId("joker"),
      ...who,
      attribute,
      joker: card,
    });
    if (card === "black-joker") {
      askNarration(context, context.state.gm, who.character, { of: "mishap", attribute });
    }
  }
}

export function turnUpAll(context: CardContext, seat: SeatId): void {
  for (const attribute of ATTRIBUTES) turnUp(context, seat, attribute);
}

/** Deals an empty pile as many cards as its rating, or as many as there are. */
export function deal(context: CardContext, seat: SeatId, attribute: Attribute): void {
  let owed = characterAt(context.state, seat).ratings[attribute];
  while (owed > 0) {
    restock(context, attribute);
    const cards = drawFrom(context.state.decks[attribute].unseen, owed, context.random);
    if (cards.length === 0) break;
    context.record({ type: "cards-dealt", seat, attribute, cards });
    owed -= cards.length;
  }
  turnUp(context, seat, attribute);
}

export function clearPile(context: CardContext, seat: SeatId, attribute: Attribute): void {
  if (pileSize(characterAt(context.state, seat).piles[attribute]) === 0) return;
  context.record({ type: "pile-cleared", seat, attribute });
}

/** Whether a card from this pile has been played in an open Character Challenge. */
export function hasCardInPlay(state: CurseState, seat: SeatId, attribute: Attribute): boolean {
  const played = findChallenge(state, seat)?.played ?? [];
  return played.some(({ card }) => attributeOf(card) === attribute);
}

export function whyPileIsBusy(
  state: CurseState,
  seat: SeatId,
  attribute: Attribute,
): CurseRefusal | null {
  const busy =
    hasCardInPlay(state, seat, attribute) ||
    // While the GM rules on a Scope, the card that the player picked for it must stay in place.
    findChallenge(state, seat)?.step.name === "claim" ||
    sealedBids(state).some(
      (bid) => bid.seat === seat && bid.from === "active" && bid.attribute === attribute,
    );
  if (!busy) return null;
  return refuse(
    "pile-busy",
    say`Your ${ATTRIBUTE_NAME[attribute]} pile is tied up in a Challenge. Try again once that is settled.`,
    "exhaustion.refresh",
  );
}
