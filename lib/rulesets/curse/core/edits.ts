// Changes to a draft that the evolvers of several chapters make.
import type { SeatId } from "@/lib/engine/seats";
import { attributeOf, without } from "./cards";
import type { AnyCard, Card } from "./cards";
import type { Draft } from "./draft";
import { present, removalAt } from "./lookup";
import type { RemovalAt } from "./lookup";
import type { Involved, OwnCard, Removal, RemovalStep } from "./removal-state";
import type { Deck } from "./state";

export function discard(draft: Draft, cards: readonly Card[]): void {
  for (const card of cards) draft.deck(attributeOf(card)).discards.push(card);
}

/** Takes a card out of a character's Bank, or off the top of its pile. */
export function takeOwnCard(draft: Draft, seat: SeatId, { from, card }: OwnCard): void {
  const character = draft.character(seat);
  if (from === "bank") character.bank = without(character.bank, [card]);
  else character.piles[attributeOf(card)].active = null;
}

export function takeUnseen(deck: Deck<AnyCard>, cards: AnyCard[]): void {
  deck.unseen = without(deck.unseen, cards);
}

export function rebuildDeck(deck: Deck<AnyCard>): void {
  deck.unseen.push(...deck.discards.splice(0));
}

export function removalOf(draft: Draft): Removal {
  return present(draft.edit("removal"));
}

export function involvedAt(draft: Draft, seat: SeatId): Involved {
  return present(removalOf(draft).involved.find((involved) => involved.seat === seat));
}

/** The open Removal Challenge's step, copied so that it can be changed. */
export function removalStep<Name extends RemovalStep["name"]>(
  draft: Draft,
  name: Name,
): RemovalAt<Name>["step"] {
  draft.edit("removal");
  return present(removalAt(draft.state, name)).step;
}
