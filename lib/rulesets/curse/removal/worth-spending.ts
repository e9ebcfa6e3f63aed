/* Which cards are worth a point. Standing orders spend by this, and the screen suggests by it. */
import type { SeatId } from "@/lib/engine/seats";
import { sorted, without, type Card } from "../core/cards";
import { named, type Named } from "../core/fields";
import { playerAt } from "../core/lookup";
import { stays, type Condition, type StandingOrders } from "../core/removal-state";
import type { CurseState } from "../core/state";
import { needsWick, WICK_PRICE } from "../memory/wick";
import { chance, drawCounts } from "./chances";
import { scopeCounts } from "./odds";
import { byPreference, conditionOf } from "./resolution";
import { addable, whyNotRemovable, type Spending } from "./spend";

/** The least change in the players' chances, added together, that is worth spending for. */
const REAL_GAIN = 0.05;

type Wanted = (condition: Condition) => boolean;

/** A seat wants the first two conditions of its four. */
function wantedBy(prefer: readonly Condition[]): Wanted {
  return (condition) => prefer.indexOf(condition) < 2;
}

/** Each player's chance of drawing a card that is wanted for them, added together. */
function totalChance(
  { step, involved }: Spending,
  deck: Card[],
  wantedFor: (seat: SeatId) => Wanted,
): number {
  const conditions = deck.map((card) => conditionOf(step, card));
  const draws = drawCounts(deck.length, scopeCounts(involved));
  return involved.reduce(
    (sum, { seat }, at) => sum + chance(conditions, draws[at] ?? 0, wantedFor(seat)),
    0,
  );
}

function cardsOf(cards: Named<Card>[]): Card[] {
  return cards.map(({ item }) => item);
}

/** A player's Memory, less each full price of a section of Wick that they still need. */
export function spareMemory(state: CurseState, seat: SeatId): number {
  const player = playerAt(state, seat);
  const needed = needsWick(state, player) ? state.options.wick - player.wick : 0;
  return player.memory - WICK_PRICE * Math.min(needed, Math.floor(player.memory / WICK_PRICE));
}

/**
 * The next card worth a Memory point, once `gone` are out. The gain is the player's own, by their
 * preferences, and what it does to everyone else's chance to stay.
 */
export function worthRemoving(
  removal: Spending,
  seat: SeatId,
  prefer: readonly Condition[],
  gone: Named<Card>[] = [],
): Named<Card> | undefined {
  const { step, involved } = removal;
  const wanted = wantedBy(prefer);
  const total = (out: Card[]): number =>
    totalChance(removal, without(step.deck, out), (one) => (one === seat ? wanted : stays));
  const left = named(sorted(step.deck), String).filter(
    (card) => !gone.some(({ value }) => value === card.value),
  );
  // Only the suit matters, so one card of each unwanted condition is tried, the least wanted first.
  return prefer
    .filter((condition) => !wanted(condition))
    .toReversed()
    .flatMap((condition) => left.find(({ item }) => conditionOf(step, item) === condition) ?? [])
    .find((card) => {
      const out = cardsOf([...gone, card]);
      if (whyNotRemovable(step, involved, out)) return false;
      return total(out) - total(cardsOf(gone)) >= REAL_GAIN;
    });
}

/** How many cards fall to this seat, when all who have orders pay in turn, richest first. */
function shareOf(state: CurseState, removal: Spending, seat: SeatId): number {
  const payers = removal.step.waiting.flatMap((one) => {
    const standing = removal.standing.find((orders) => orders.seat === one && !orders.stopped);
    if (!standing?.orders.spend) return [];
    const spare = spareMemory(state, one);
    const limit = Math.min(spare, standing.orders.spend - standing.spent);
    return [{ seat: one, prefer: standing.orders.prefer, spare, limit, paid: 0 }];
  });
  const gone: Named<Card>[] = [];
  for (;;) {
    const [next] = payers
      .filter(({ paid, limit }) => paid < limit)
      .toSorted((one, other) => other.spare - other.paid - (one.spare - one.paid))
      .flatMap((payer) => {
        const card = worthRemoving(removal, payer.seat, payer.prefer, gone);
        return card ? [{ payer, card }] : [];
      });
    if (!next) return payers.find((payer) => payer.seat === seat)?.paid ?? 0;
    gone.push(next.card);
    next.payer.paid++;
  }
}

/** The cards that a player's orders take out on this turn. */
export function cardsToRemove(
  state: CurseState,
  removal: Spending,
  { seat, orders }: StandingOrders,
): Named<Card>[] {
  const picked: Named<Card>[] = [];
  for (let left = shareOf(state, removal, seat); left > 0; left--) {
    const card = worthRemoving(removal, seat, orders.prefer, picked);
    if (card) picked.push(card);
  }
  return picked;
}

/**
 * The cards that the GM's orders add on this turn. Their gain is weighed together, because one card
 * alone does little against a player who draws several.
 */
export function cardsToAdd(
  state: CurseState,
  removal: Spending,
  { orders, spent }: StandingOrders,
): Named<Card>[] {
  const { step } = removal;
  const wanted = wantedBy(orders.prefer);
  const condition = ({ item }: Named<Card>): Condition => conditionOf(step, item);
  const cards = byPreference(addable(state), orders.prefer, condition)
    .filter((card) => wanted(condition(card)))
    .slice(0, Math.max(0, Math.min((orders.spend ?? 0) - spent, state.pool)));
  const escapes = (deck: Card[]): number => totalChance(removal, deck, () => (one) => !wanted(one));
  return escapes(step.deck) - escapes([...step.deck, ...cardsOf(cards)]) >= REAL_GAIN ? cards : [];
}
