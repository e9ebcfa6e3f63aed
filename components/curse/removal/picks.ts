import type { Json, Option } from "@/lib/engine/offer";
import type { CoveredView } from "@/lib/rulesets/curse/view";
import type { BoardData } from "./board-data";

/** An offer's cards by suit, in the board's order. */
export function bySuit(
  { suits }: BoardData,
  options: Option[],
  covered: CoveredView[] = [],
): Option[][] {
  return suits.map(({ suit, attribute }) =>
    options.filter(
      ({ value, piece }) =>
        piece?.code.endsWith(suit) ||
        covered.some((card) => card.value === value && card.attribute === attribute),
    ),
  );
}

/** How many cards are picked in each suit. */
export function tally(columns: Option[][], picked: Json[]): number[] {
  return columns.map((options) => options.filter(({ value }) => picked.includes(value)).length);
}

/**
 * The picks after touching a card, when at most `most` may be picked. A further card replaces the
 * one picked longest ago. A covered card is only ever picked together with the card on top of it.
 */
export function afterTouching(
  picked: Json[],
  value: Json,
  most: number,
  covered: CoveredView[],
): Json[] {
  const topOf = (card: Json): Json | undefined => covered.find((it) => it.value === card)?.under;
  const isUncovered = (card: Json, _: number, cards: Json[]): boolean =>
    cards.includes(topOf(card) ?? card);
  if (picked.includes(value)) return picked.filter((it) => it !== value).filter(isUncovered);
  const top = topOf(value);
  const touched = top === undefined ? [value] : [top, value];
  // A covered card goes before the card on top of it, which can then stay.
  const rest = picked.filter((it) => !touched.includes(it));
  const kept = [...rest.filter(topOf), ...rest.filter((it) => !topOf(it))];
  return [...kept, ...touched].slice(-most).filter(isUncovered);
}
