import type { SeatId } from "@/lib/engine/seats";
import type { Changes } from ".";
import { attributeOf, ATTRIBUTES, without } from "../cards";
import type { AnyCard, Card, Joker } from "../cards";
import type { CardEvent, FetchedFrom } from "../events/cards";
import type { OwnCard } from "../removal/state";
import type { Deck, JokerHome } from "../state";
import { stepAt } from "./draft";
import type { Draft } from "./draft";

export function discard(draft: Draft, cards: readonly Card[]): void {
  for (const card of cards) draft.deck(attributeOf(card)).discards.push(card);
}

/** Lifts a card out of a character's Bank, or off the top of its pile. */
export function lift(draft: Draft, seat: SeatId, { from, card }: OwnCard): void {
  const character = draft.character(seat);
  if (from === "bank") character.bank = without(character.bank, [card]);
  else character.piles[attributeOf(card)].active = null;
}

function take(deck: Deck<AnyCard>, cards: AnyCard[]): void {
  deck.unseen = without(deck.unseen, cards);
}

function rebuild(deck: Deck<AnyCard>): void {
  deck.unseen.push(...deck.discards.splice(0));
}

function fetch(draft: Draft, card: Card, from: FetchedFrom): void {
  const deck = draft.deck(attributeOf(card));
  switch (from.place) {
    case "discards":
      deck.discards = without(deck.discards, [card]);
      return;
    case "deck":
      take(deck, [card]);
      return;
    case "pile": {
      const replacement = from.replacement ? [from.replacement] : [];
      take(deck, replacement);
      const { faceDown } = draft.character(from.seat).piles[attributeOf(card)];
      faceDown.splice(from.index, 1, ...replacement);
    }
  }
}

function sendHome(draft: Draft, joker: Joker, home: JokerHome): void {
  if (home === "gm") draft.edit("gmDeck").discards.push(joker);
  else draft.edit("jokers").out.push(joker);
}

function release(draft: Draft, seat: SeatId, id: string): void {
  const player = draft.player(seat);
  player.jokers = without(player.jokers, [id]);
}

export const cardChanges: Changes<CardEvent> = {
  "deck-rebuilt"({ attribute }, draft) {
    rebuild(draft.deck(attribute));
  },
  "cards-dealt"({ seat, attribute, cards }, draft) {
    take(draft.deck(attribute), cards);
    draft.character(seat).piles[attribute].faceDown.push(...cards);
  },
  "card-turned"({ seat, card }, draft) {
    const pile = draft.character(seat).piles[attributeOf(card)];
    pile.faceDown.shift();
    pile.active = card;
  },
  "pile-cleared"({ seat, attribute }, draft) {
    const pile = draft.character(seat).piles[attribute];
    if (pile.active) discard(draft, [pile.active]);
    pile.active = null;
    draft.deck(attribute).unseen.push(...pile.faceDown.splice(0));
  },
  "piles-refreshed"() {},
  "card-fetched"({ seat, card, from }, draft) {
    fetch(draft, card, from);
    const pile = draft.character(seat).piles[attributeOf(card)];
    if (pile.active) discard(draft, [pile.active]);
    pile.active = card;
  },
  "bank-discarded"({ seat, cards }, draft) {
    for (const card of cards) lift(draft, seat, { from: "bank", card });
    discard(draft, cards);
  },
  "cap-set"({ seat, cap }, draft) {
    draft.state.serial++;
    draft.character(seat).caps.push(cap);
  },
  "cap-lifted"({ seat, cap }, draft) {
    const character = draft.character(seat);
    character.caps = character.caps.filter(({ id }) => id !== cap.id);
  },
  "jokers-dealt"({ into }, draft) {
    draft.edit("jokers").out = [];
    for (const attribute of ATTRIBUTES) draft.deck(attribute).unseen.push(into[attribute]);
  },
  "joker-found"({ id, seat, attribute, joker }, draft) {
    draft.state.serial++;
    draft.character(seat).piles[attribute].faceDown.shift();
    if (joker === "black-joker") draft.edit("jokers").gm.push("suits");
    else draft.player(seat).jokers.push(id);
  },
  "joker-tabled"({ seat, id }, draft) {
    release(draft, seat, id);
    draft.edit("jokers").table.push("suits");
  },
  "joker-spent"({ from }, draft) {
    if (from.place === "held") {
      release(draft, from.seat, from.id);
      sendHome(draft, "red-joker", "suits");
      return;
    }
    const jokers = draft.edit("jokers");
    jokers[from.place] = without(jokers[from.place], [from.home]);
    sendHome(draft, from.place === "gm" ? "black-joker" : "red-joker", from.home);
  },
  "gm-deck-rebuilt"(_, draft) {
    rebuild(draft.edit("gmDeck"));
  },
  "gm-card-drawn"({ card }, draft) {
    take(draft.edit("gmDeck"), [card]);
    stepAt(draft, "suits").hand.push(card);
  },
  "gm-joker-drawn"({ joker }, draft) {
    take(draft.edit("gmDeck"), [joker]);
    draft.edit("jokers")[joker === "black-joker" ? "gm" : "table"].push("gm");
  },
  "threshold-drawn"({ card }, draft) {
    take(draft.edit("gmDeck"), [card]);
    draft.state.threshold = card;
  },
};
