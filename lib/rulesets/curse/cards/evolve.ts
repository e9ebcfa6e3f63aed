import { attributeOf } from "../core/cards";
import type { Evolvers } from "../core/chapter";
import { discard, rebuildDeck, takeUnseen } from "../core/edits";
import type { CardEvent } from "./events";

export const evolvers: Evolvers<CardEvent> = {
  "deck-rebuilt"({ attribute }, draft) {
    rebuildDeck(draft.deck(attribute));
  },
  "cards-dealt"({ seat, attribute, cards }, draft) {
    takeUnseen(draft.deck(attribute), cards);
    draft.character(seat).piles[attribute].faceDown.push(...cards);
  },
  "card-turned"({ seat, card }, draft) {
    const pile = draft.character(seat).piles[attributeOf(card)];
    pile.faceDown.shift();
    pile.active = card;
  },
  "joker-found"({ id, seat, attribute, joker }, draft) {
    draft.state.serial++;
    draft.character(seat).piles[attribute].faceDown.shift();
    if (joker === "black-joker") draft.edit("jokers").gm.push("suits");
    else draft.player(seat).jokers.push(id);
  },
  "pile-cleared"({ seat, attribute }, draft) {
    const pile = draft.character(seat).piles[attribute];
    if (pile.active) discard(draft, [pile.active]);
    pile.active = null;
    draft.deck(attribute).unseen.push(...pile.faceDown.splice(0));
  },
  "piles-refreshed"() {},
  "cap-set"({ seat, cap }, draft) {
    draft.state.serial++;
    draft.character(seat).caps.push(cap);
  },
  "cap-lifted"({ seat, cap }, draft) {
    const character = draft.character(seat);
    character.caps = character.caps.filter(({ id }) => id !== cap.id);
  },
};
