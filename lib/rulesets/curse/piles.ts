import { say } from "@/lib/engine/phrase";
import { pick } from "@/lib/engine/random";
import type { Random } from "@/lib/engine/random";
import type { Refusal } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { ATTRIBUTE_NAME, attributeOf, ATTRIBUTES, isCard, without } from "./cards";
import type { Attribute } from "./cards";
import { characterAt, findChallenge, pileSize, whoAt } from "./lookup";
import { askNarration } from "./narration";
import { sealedBids } from "./removal/bids";
import type { CurseState } from "./state";
import { refuse } from "./table";
import type { Table } from "./table";

/** Up to `count` of the items, at random. */
export function drawFrom<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const drawn: Item[] = [];
  while (drawn.length < Math.min(count, items.length)) {
    drawn.push(pick(without(items, drawn), random));
  }
  return drawn;
}

/** Rebuilds a deck from its discards, if it is empty and has any. */
export function restock(table: Table, attribute: Attribute): void {
  const { unseen, discards } = table.state.decks[attribute];
  if (unseen.length === 0 && discards.length > 0) table.record({ type: "deck-rebuilt", attribute });
}

/** Turns cards over until the pile has an Active Card or is Exhausted. Jokers leave as they show. */
export function turnUp(table: Table, seat: SeatId, attribute: Attribute): void {
  const { active, faceDown } = characterAt(table.state, seat).piles[attribute];
  if (active) return;
  const who = whoAt(table.state, seat);
  for (const card of faceDown) {
    if (isCard(card)) return table.record({ type: "card-turned", seat, card });
    table.record({
      type: "joker-found",
      id: table.nextId("joker"),
      ...who,
      attribute,
      joker: card,
    });
    if (card === "black-joker") {
      askNarration(table, table.state.gm, who.character, { of: "mishap", attribute });
    }
  }
}

export function turnUpAll(table: Table, seat: SeatId): void {
  for (const attribute of ATTRIBUTES) turnUp(table, seat, attribute);
}

/** Deals an empty pile as many cards as its rating, or as many as there are. */
export function deal(table: Table, seat: SeatId, attribute: Attribute): void {
  let owed = characterAt(table.state, seat).ratings[attribute];
  while (owed > 0) {
    restock(table, attribute);
    const cards = drawFrom(table.state.decks[attribute].unseen, owed, table.random);
    if (cards.length === 0) break;
    table.record({ type: "cards-dealt", seat, attribute, cards });
    owed -= cards.length;
  }
  turnUp(table, seat, attribute);
}

export function clearPile(table: Table, seat: SeatId, attribute: Attribute): void {
  if (pileSize(characterAt(table.state, seat).piles[attribute]) === 0) return;
  table.record({ type: "pile-cleared", seat, attribute });
}

/** Whether a Character Challenge has a card out of this pile. */
export function hasCardInPlay(state: CurseState, seat: SeatId, attribute: Attribute): boolean {
  const played = findChallenge(state, seat)?.played ?? [];
  return played.some(({ card }) => attributeOf(card) === attribute);
}

export function whyPileIsBusy(
  state: CurseState,
  seat: SeatId,
  attribute: Attribute,
): Refusal | null {
  const busy =
    hasCardInPlay(state, seat, attribute) ||
    // The GM is ruling on a card that the player has already picked.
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
