import type { SeatId } from "@/lib/engine/seats";
import { attributeOf, ATTRIBUTES, without } from "../core/cards";
import type { Card, Joker } from "../core/cards";
import type { Evolvers } from "../core/chapter";
import type { Draft } from "../core/draft";
import { discard, takeUnseen } from "../core/edits";
import type { JokerHome } from "../core/state";
import type { FetchedFrom, JokerEvent } from "./events";

function fetch(draft: Draft, card: Card, from: FetchedFrom): void {
  const deck = draft.deck(attributeOf(card));
  switch (from.place) {
    case "discards":
      deck.discards = without(deck.discards, [card]);
      return;
    case "deck":
      takeUnseen(deck, [card]);
      return;
    case "pile": {
      const replacement = from.replacement ? [from.replacement] : [];
      takeUnseen(deck, replacement);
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

export const evolvers: Evolvers<JokerEvent> = {
  "jokers-dealt"({ into }, draft) {
    draft.edit("jokers").out = [];
    for (const attribute of ATTRIBUTES) draft.deck(attribute).unseen.push(into[attribute]);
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
  "card-fetched"({ seat, card, from }, draft) {
    fetch(draft, card, from);
    const pile = draft.character(seat).piles[attributeOf(card)];
    if (pile.active) discard(draft, [pile.active]);
    pile.active = card;
  },
};
