import { attributeOf, ATTRIBUTES, isCard, isJoker } from "@/lib/rulesets/curse/core/cards";
import type { AnyCard, Attribute, Card } from "@/lib/rulesets/curse/core/cards";
import { characterAt, playerAt, present, removalAt } from "@/lib/rulesets/curse/core/lookup";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import { Game } from "./game";

/** Reads a list of cards such as "10♦ red 3♦", where "red" and "black" are the Jokers. */
function parse(cards: string) {
  const names = cards.split(" ").filter(Boolean);
  return names.map((name) => (["red", "black"].includes(name) ? `${name}-joker` : name) as AnyCard);
}

function takeFrom<Taken extends AnyCard>(places: AnyCard[][], card: Taken) {
  const place = places.find((cards) => cards.includes(card));
  if (!place) throw new Error(`There is no ${card} left to stack.`);
  place.splice(place.lastIndexOf(card), 1);
  return card;
}

function take<Taken extends AnyCard>({ decks }: CurseState, card: Taken) {
  return takeFrom(
    ATTRIBUTES.map((suit) => decks[suit].unseen),
    card,
  );
}

/** A game whose cards and points can be put where a test needs them. No card is made or lost. */
export class StackedGame extends Game {
  rig(change: (state: CurseState) => void) {
    const state = JSON.parse(JSON.stringify(this.state));
    change(state);
    this.state = state;
    return this;
  }

  /** Sets a pile, given from the Active Card down. */
  withPile(seat: string, cards: string, attribute = attributeOf(parse(cards)[0] as Card)) {
    return this.rig((state) => {
      const pile = characterAt(state, seat).piles[attribute];
      state.decks[attribute].unseen.push(...(pile.active ? [pile.active] : []), ...pile.faceDown);
      const [active = null, ...faceDown] = parse(cards).map((card) => take(state, card));
      Object.assign(pile, { active, faceDown });
    });
  }

  withExhausted(seat: string, ...attributes: Attribute[]) {
    for (const attribute of attributes) this.withPile(seat, "", attribute);
    return this;
  }

  withBank(seat: string, cards: string) {
    return this.rig((state) => {
      const character = characterAt(state, seat);
      for (const card of character.bank) state.decks[attributeOf(card)].unseen.push(card);
      character.bank = parse(cards)
        .filter(isCard)
        .map((card) => take(state, card));
    });
  }

  withDiscards(cards: string) {
    return this.rig((state) => {
      for (const card of parse(cards).filter(isCard))
        state.decks[attributeOf(card)].discards.push(take(state, card));
    });
  }

  /** Sets the next cards that this deck deals. */
  withNext(attribute: Attribute, cards: string) {
    return this.rig((state) => {
      const next = parse(cards).map((card) => take(state, card));
      state.decks[attribute].unseen.unshift(...next);
    });
  }

  /** Leaves only these cards in a deck. The rest are discarded, and its Joker is spent. */
  withOnly(attribute: Attribute, cards: string) {
    return this.rig((state) => {
      const kept = parse(cards).map((card) => take(state, card));
      const deck = state.decks[attribute];
      deck.discards.push(...deck.unseen.filter(isCard));
      state.jokers.out.push(...deck.unseen.filter(isJoker));
      deck.unseen = kept;
    });
  }

  /** Buries all that a suit has left to deal under one character's Active Card. */
  withHoard(seat: string, attribute: Attribute) {
    return this.rig((state) => {
      const { unseen, discards } = state.decks[attribute];
      characterAt(state, seat).piles[attribute].faceDown.push(
        ...unseen.splice(0),
        ...discards.splice(0),
      );
    });
  }

  /** Sets the next cards that the GM draws. */
  withGmNext(cards: string) {
    return this.rig(({ gmDeck }) => {
      const next = parse(cards).map((card) => takeFrom([gmDeck.unseen], card));
      gmDeck.unseen.unshift(...next);
    });
  }

  withGmOnly(cards: string) {
    return this.withGmNext(cards).rig(({ gmDeck }) => {
      gmDeck.discards.push(...gmDeck.unseen.splice(parse(cards).length));
    });
  }

  withHand(cards: string) {
    return this.rig((state) => {
      const { step } = present(removalAt(state, "suits"));
      state.gmDeck.unseen.unshift(...step.hand);
      step.hand = parse(cards)
        .filter(isCard)
        .map((card) => takeFrom([state.gmDeck.unseen], card));
    });
  }

  withThreshold(card: Card) {
    return this.rig((state) => {
      state.gmDeck.unseen.unshift(present(state.threshold));
      state.threshold = takeFrom([state.gmDeck.unseen], card);
    });
  }

  /** Puts a red Joker on the table, or gives the GM a black one. */
  withJoker(place: "table" | "gm") {
    return this.rig((state) => {
      take(state, place === "table" ? "red-joker" : "black-joker");
      state.jokers[place].push("suits");
    });
  }

  withPool(pool: number) {
    return this.rig((state) => Object.assign(state, { pool }));
  }

  withMemory(seat: string, memory: number) {
    return this.rig((state) => Object.assign(playerAt(state, seat), { memory }));
  }

  withWick(seat: string, wick: number) {
    return this.rig((state) => Object.assign(playerAt(state, seat), { wick }));
  }

  withScopes(seat: string, ...scopes: string[]) {
    return this.rig((state) => Object.assign(characterAt(state, seat), { scopes }));
  }

  player(seat: string) {
    return playerAt(this.state, seat);
  }

  character(seat: string) {
    return characterAt(this.state, seat);
  }

  pile(seat: string, attribute: Attribute) {
    const { active, faceDown } = this.character(seat).piles[attribute];
    return [active ?? [], faceDown].flat().join(" ").replaceAll("-joker", "");
  }

  bank(seat: string) {
    return this.character(seat).bank.join(" ");
  }

  discards(attribute: Attribute) {
    return this.state.decks[attribute].discards.join(" ");
  }

  memory(seat: string) {
    return this.player(seat).memory;
  }

  get pool() {
    return this.state.pool;
  }
}
