import { pick, shuffled } from "@/lib/engine/random";
import type { Random } from "@/lib/engine/random";
import type { SeatId } from "@/lib/engine/seats";
import { ownBids } from "@/lib/rulesets/curse/bids/bids";
import {
  attributeOf,
  ATTRIBUTES,
  isCard,
  isJoker,
  KING,
  without,
} from "@/lib/rulesets/curse/core/cards";
import type { AnyCard, Card } from "@/lib/rulesets/curse/core/cards";
import { findSeated, playing, present, removalAt } from "@/lib/rulesets/curse/core/lookup";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import { plansFor } from "@/lib/rulesets/curse/removal/plans";

/** Shuffles the cards of several piles together and deals them back, keeping each pile's size. */
function redeal<Item>(places: Item[][], random: Random): void {
  const cards = shuffled(places.flat(), random);
  for (const place of places) place.splice(0, place.length, ...cards.splice(0, place.length));
}

/** Changes what nobody knows: the decks, the face-down cards, and which Joker went where. */
function disguiseUnseen(state: CurseState, random: Random): void {
  const suits = ATTRIBUTES.map((suit) => [
    state.decks[suit].unseen,
    ...playing(state).map(({ character }) => character.piles[suit].faceDown),
  ]);
  for (const places of suits) redeal(places, random);
  const jokers = shuffled(suits.flat(2).filter(isJoker), random);
  for (const place of suits.flat()) {
    place.forEach((card, index) => {
      if (isJoker(card)) place[index] = present(jokers.pop());
    });
  }
  state.gmDeck.unseen = shuffled(state.gmDeck.unseen, random);
}

function disguiseGm(state: CurseState, random: Random): void {
  if (!state.threshold) return;
  const step = removalAt(state, "suits")?.step;
  const unseen = state.gmDeck.unseen.filter(isCard);
  const threshold = [state.threshold];
  const hand = [...(step?.hand ?? []), ...(step?.sealed ?? [])];
  redeal<Card>([unseen, threshold, hand], random);
  state.gmDeck.unseen = [...unseen, ...state.gmDeck.unseen.filter(isJoker)] satisfies AnyCard[];
  state.threshold = present(threshold[0]);
  if (step) {
    const bySuit = ATTRIBUTES.flatMap(
      (suit) => hand.find((card) => attributeOf(card) === suit) ?? [],
    );
    step.sealed &&= bySuit.filter(() => random.below(2) === 0);
    step.hand = without(hand, step.sealed ?? []);
  }
  if (state.phase === "play") state.notice = state.notice ? null : { during: null };
  for (const { id, terms, played, lineUp } of state.challenges) {
    for (const { terms: later } of lineUp?.rest ?? []) {
      if (later.hidden) later.difficulty = 2 + random.below(KING - 1);
    }
    if (terms.hidden && played.length === 0) terms.difficulty = 2 + random.below(KING - 1);
    if (terms.calledBy === "player") continue;
    terms.success = terms.success ? null : `${id}:success`;
    terms.failure = terms.failure ? null : `${id}:failure`;
  }
}

function disguiseBids(state: CurseState, random: Random): void {
  const removal = removalAt(state, "suits");
  if (!removal) return;
  removal.step.bids = removal.involved
    .filter(({ stance }) => stance)
    .flatMap(({ seat }) => ATTRIBUTES.map((suit) => ownBids(state, seat, suit)))
    .flatMap((bids) => (bids.length > 0 && random.below(2) === 0 ? [pick(bids, random)] : []));
}

function disguiseOrders(state: CurseState, viewer: SeatId | null, random: Random): void {
  if (viewer !== state.gm) state.gmLastOrders = null;
  for (const player of state.players) if (player.seat !== viewer) player.lastOrders = null;
  const { removal } = state;
  if (!removal) return;
  const others = [state.gm, ...removal.involved.map(({ seat }) => seat)].filter(
    (seat) => seat !== viewer,
  );
  const hadNone = others.filter((seat) => !removal.standing.some((one) => one.seat === seat));
  removal.standing = [
    ...removal.standing.filter(({ seat }) => seat === viewer),
    // These orders are marked as stopped, so that `auto` makes no move in the disguised state.
    ...hadNone.map((seat) => {
      const { orders } = pick(plansFor(state, seat), random);
      return { seat, orders, spent: 0, stopped: "card-gone" as const };
    }),
  ];
}

export function disguise(real: CurseState, viewer: SeatId | null, random: Random): CurseState {
  const state = JSON.parse(JSON.stringify(real)) as CurseState;
  disguiseUnseen(state, random);
  if (viewer !== state.gm) disguiseGm(state, random);
  if (!findSeated(state, viewer)) disguiseBids(state, random);
  disguiseOrders(state, viewer, random);
  return state;
}
