/* Picks a suit's condition by looking ahead to the Resolution Deck that the face-up cards allow. */
import type { SeatId } from "@/lib/engine/seats";
import { attributeOf, ATTRIBUTES, without, type Attribute } from "../core/cards";
import { present, type RemovalAt } from "../core/lookup";
import { CONDITIONS, stays, type Condition, type Contest } from "../core/removal-state";
import type { CurseState } from "../core/state";
import { contributions } from "./deck";
import { byPreference, CARDS_EACH, startingAces } from "./resolution";

/** What a card is worth by its place in a seat's preferences. The first two matter most. */
const WORTH = [10, 9, 1, 0];

type Meanings = { attribute: Attribute; condition: Condition }[];

/** The deck if each player adds their most wanted cards, and the GM all the Leaves within reach. */
function likelyDeck(
  state: CurseState,
  held: Attribute[][],
  suits: Meanings,
  playersPrefer: readonly Condition[],
): Condition[] {
  const meaning = (suit: Attribute): Condition =>
    present(suits.find(({ attribute }) => attribute === suit)).condition;
  const given = held.flatMap((own) =>
    byPreference(own, playersPrefer, meaning).slice(0, CARDS_EACH),
  );
  const added = ATTRIBUTES.filter((suit) => !stays(meaning(suit)))
    .flatMap((suit) => state.decks[suit].discards)
    .slice(0, state.pool);
  return [...startingAces(held.length), ...added].map(attributeOf).concat(given).map(meaning);
}

/**
 * The best condition for the next suit, supposing that the other side picks as badly for this seat
 * as it can. Among equally good ones, the most wanted.
 */
export function fitCondition(
  state: CurseState,
  { step, involved }: RemovalAt<"conditions">,
  seat: SeatId,
  prefer: readonly Condition[],
): Condition {
  const isGm = seat === state.gm;
  const held = involved.map((one) =>
    contributions(state, one.seat, CARDS_EACH).map(({ item }) => item.attribute),
  );

  function bestPick(settled: Meanings, waiting: Contest[]): [Condition, number] {
    const { attribute, winner } = present(waiting[0]);
    const taken = settled.map(({ condition }) => condition);
    const picks = without(prefer, taken).map((condition): [Condition, number] => [
      condition,
      worth([...settled, { attribute, condition }], waiting.slice(1)),
    ]);
    const sign = (winner === state.gm) === isGm ? 1 : -1;
    return present(picks.toSorted(([, one], [, other]) => sign * (other - one))[0]);
  }

  function worth(settled: Meanings, waiting: Contest[]): number {
    if (waiting.length > 0) return bestPick(settled, waiting)[1];
    const deck = likelyDeck(state, held, settled, isGm ? CONDITIONS : prefer);
    return deck.reduce((sum, one) => sum + present(WORTH[prefer.indexOf(one)]), 0) / deck.length;
  }

  return bestPick(step.settled, step.waiting)[0];
}
