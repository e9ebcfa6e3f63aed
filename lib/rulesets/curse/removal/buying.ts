/* How the GM's orders buy cards. They look only at what the GM may see, never at the players' bids. */
import { bidValue, ownBids } from "../bids/bids";
import { attributeOf, byAttribute, isCard, valueOf, type Card } from "../core/cards";
import type { RemovalAt } from "../core/lookup";
import type { CurseState } from "../core/state";

/** Between points that are never spent on the hand, since they do more in the Resolution Deck. */
const KEPT_FOR_DECK = 2;
const LARGEST_BOUGHT_HAND = 8;
/** The least chance of turning a suit for which a point is spent. */
const FAIR_CHANCE = 0.1;

/** The chance that the GM's next card wins a suit that the players' face-up cards would take. */
function chanceToTurnSuit(state: CurseState, { involved, step }: RemovalAt<"suits">): number {
  const toBeat = byAttribute((suit) => {
    const bids = involved.flatMap(({ seat }) => ownBids(state, seat, suit));
    const best = Math.max(0, ...bids.map((bid) => bidValue(state, bid)));
    return state.options.ties === "players" ? best : best - 1;
  });
  const wins = (card: Card): boolean => valueOf(card) > toBeat[attributeOf(card)];
  const won = step.hand.filter(wins).map(attributeOf);
  const { unseen, discards } = state.gmDeck;
  const next = (unseen.length > 0 ? unseen : discards).filter(isCard);
  const helpful = next.filter((card) => wins(card) && !won.includes(attributeOf(card)));
  return helpful.length / Math.max(1, next.length);
}

/** What to pay for more cards, or `null` if it is time to seal. */
export function nextPurchase(
  state: CurseState,
  removal: RemovalAt<"suits">,
): "joker" | "between" | null {
  const chance = chanceToTurnSuit(state, removal);
  if (chance > 0 && state.jokers.gm.length > 0) return "joker";
  const canAfford = state.pool > KEPT_FOR_DECK && removal.step.hand.length < LARGEST_BOUGHT_HAND;
  return canAfford && chance >= FAIR_CHANCE ? "between" : null;
}
