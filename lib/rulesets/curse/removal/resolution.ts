import type { SeatId } from "@/lib/engine/seats";
import { aceOf, attributeOf, ATTRIBUTES, type Card } from "../core/cards";
import { present } from "../core/lookup";
import type { Condition, DrawStep, Hand, Resolution, SettledContest } from "../core/removal-state";

/** How many cards each player adds to the Resolution Deck. */
export const CARDS_EACH = 2;
const LARGE_GROUP = 4;

export function startingAces(players: number): Card[] {
  const aces = ATTRIBUTES.map(aceOf);
  return players < LARGE_GROUP ? aces : [...aces, ...aces];
}

export function contestOf({ suits }: Pick<Resolution, "suits">, card: Card): SettledContest {
  return present(suits.find(({ attribute }) => attribute === attributeOf(card)));
}

export function conditionOf(resolution: Pick<Resolution, "suits">, card: Card): Condition {
  return contestOf(resolution, card).condition;
}

/** Sorts items by their conditions, most wanted first. Ties keep their order. */
export function byPreference<Item>(
  items: readonly Item[],
  prefer: readonly Condition[],
  condition: (item: Item) => Condition,
): Item[] {
  return items.toSorted(
    (one, other) => prefer.indexOf(condition(one)) - prefer.indexOf(condition(other)),
  );
}

export function findHand({ hands }: DrawStep, seat: SeatId): Hand | undefined {
  return hands.find((hand) => hand.seat === seat);
}
