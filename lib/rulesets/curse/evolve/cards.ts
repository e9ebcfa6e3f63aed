import type { SeatId } from "@/lib/engine/seats";
import type { Changes } from ".";
import { attributeOf, ATTRIBUTES, without } from "../cards";
import type { AnyCard, Card, Joker } from "../cards";
import type { CardEvent, FetchedFrom } from "../events/cards";
import { characterAt, playerAt, present, removalAt } from "../lookup";
import type { OwnCard } from "../removal/state";
import type { CurseState, Deck, JokerHome } from "../state";

export function discard(state: CurseState, cards: readonly Card[]): void {
  for (const card of cards) state.decks[attributeOf(card)].discards.push(card);
}

/** Lifts a card out of a character's Bank, or off the top of its pile. */
export function lift(state: CurseState, seat: SeatId, { from, card }: OwnCard): void {
  const character = characterAt(state, seat);
  if (from === "bank") character.bank = without(character.bank, [card]);
  else character.piles[attributeOf(card)].active = null;
}

function take(deck: Deck<AnyCard>, cards: AnyCard[]): void {
  deck.unseen = without(deck.unseen, cards);
}

function rebuild(deck: Deck<AnyCard>): void {
  deck.unseen.push(...deck.discards.splice(0));
}

function fetch(state: CurseState, card: Card, from: FetchedFrom): void {
  const deck = state.decks[attributeOf(card)];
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
      const { faceDown } = characterAt(state, from.seat).piles[attributeOf(card)];
      faceDown.splice(from.index, 1, ...replacement);
    }
  }
}

function sendHome(state: CurseState, joker: Joker, home: JokerHome): void {
  if (home === "gm") state.gmDeck.discards.push(joker);
  else state.jokers.out.push(joker);
}

function release(state: CurseState, seat: SeatId, id: string): void {
  const player = playerAt(state, seat);
  player.jokers = without(player.jokers, [id]);
}

export const cardChanges: Changes<CardEvent> = {
  "deck-rebuilt"({ attribute }, state) {
    rebuild(state.decks[attribute]);
  },
  "cards-dealt"({ seat, attribute, cards }, state) {
    take(state.decks[attribute], cards);
    characterAt(state, seat).piles[attribute].faceDown.push(...cards);
  },
  "card-turned"({ seat, card }, state) {
    const pile = characterAt(state, seat).piles[attributeOf(card)];
    pile.faceDown.shift();
    pile.active = card;
  },
  "pile-cleared"({ seat, attribute }, state) {
    const pile = characterAt(state, seat).piles[attribute];
    if (pile.active) discard(state, [pile.active]);
    pile.active = null;
    state.decks[attribute].unseen.push(...pile.faceDown.splice(0));
  },
  "piles-refreshed"() {},
  "card-fetched"({ seat, card, from }, state) {
    fetch(state, card, from);
    const pile = characterAt(state, seat).piles[attributeOf(card)];
    if (pile.active) discard(state, [pile.active]);
    pile.active = card;
  },
  "bank-discarded"({ seat, cards }, state) {
    for (const card of cards) lift(state, seat, { from: "bank", card });
    discard(state, cards);
  },
  "cap-set"({ seat, cap }, state) {
    state.serial++;
    characterAt(state, seat).caps.push(cap);
  },
  "cap-lifted"({ seat, cap }, state) {
    const character = characterAt(state, seat);
    character.caps = character.caps.filter(({ id }) => id !== cap.id);
  },
  "jokers-dealt"({ into }, state) {
    state.jokers.out = [];
    for (const attribute of ATTRIBUTES) state.decks[attribute].unseen.push(into[attribute]);
  },
  "joker-found"({ id, seat, attribute, joker }, state) {
    state.serial++;
    characterAt(state, seat).piles[attribute].faceDown.shift();
    if (joker === "black-joker") state.jokers.gm.push("suits");
    else playerAt(state, seat).jokers.push(id);
  },
  "joker-tabled"({ seat, id }, state) {
    release(state, seat, id);
    state.jokers.table.push("suits");
  },
  "joker-spent"({ from }, state) {
    if (from.place === "held") {
      release(state, from.seat, from.id);
      sendHome(state, "red-joker", "suits");
      return;
    }
    state.jokers[from.place] = without(state.jokers[from.place], [from.home]);
    sendHome(state, from.place === "gm" ? "black-joker" : "red-joker", from.home);
  },
  "gm-deck-rebuilt"(_, state) {
    rebuild(state.gmDeck);
  },
  "gm-card-drawn"({ card }, state) {
    take(state.gmDeck, [card]);
    present(removalAt(state, "suits")).step.hand.push(card);
  },
  "gm-joker-drawn"({ joker }, state) {
    take(state.gmDeck, [joker]);
    state.jokers[joker === "black-joker" ? "gm" : "table"].push("gm");
  },
  "threshold-drawn"({ card }, state) {
    take(state.gmDeck, [card]);
    state.threshold = card;
  },
};
