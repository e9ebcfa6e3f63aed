import type { SeatId } from "@/lib/engine/seats";
import { attributeOf, isAce, without, type Card } from "../core/cards";
import type { Evolvers } from "../core/chapter";
import type { Draft } from "../core/draft";
import {
  discard,
  involvedAt,
  removalOf,
  removalStep,
  takeOwnCard,
  takeUnseen,
} from "../core/edits";
import { present } from "../core/lookup";
import type { Hand, RemovalStep, Resolution, SpendStep } from "../core/removal-state";
import type { RemovalEvent } from "./events";

function resolution(draft: Draft): Resolution {
  const { suits, deck, out } = removalOf(draft).step as Resolution;
  return { suits, deck, out };
}

function handOf(draft: Draft, seat: SeatId): Hand {
  return present(removalStep(draft, "draw").hands.find((hand) => hand.seat === seat));
}

function endSpending(draft: Draft, seat: SeatId, paid: number): SpendStep {
  const step = removalStep(draft, "spend");
  step.waiting = without(step.waiting, [seat]);
  step.paid ||= paid > 0;
  const standing = removalOf(draft).standing.find((one) => one.seat === seat);
  if (standing) standing.spent += paid;
  return step;
}

function putAway(draft: Draft, cards: Card[]): void {
  for (const card of cards) {
    if (isAce(card)) draft.edit("aces").push(card);
    else discard(draft, [card]);
  }
}

function withdraw(step: RemovalStep, seat: SeatId, heir: SeatId): void {
  const stays = (one: { seat: SeatId }): boolean => one.seat !== seat;
  if (step.name === "suits") {
    step.bids = step.bids.filter(stays);
    step.ready = without(step.ready, [seat]);
    return;
  }
  const contests = step.name === "conditions" ? [...step.settled, ...step.waiting] : step.suits;
  for (const contest of contests) if (contest.winner === seat) contest.winner = heir;
  if (step.name === "deck") step.owed = step.owed.filter(stays);
  if (step.name === "spend") step.waiting = without(step.waiting, [seat]);
  if (step.name === "draw") {
    step.out.push(...step.hands.flatMap((hand) => (stays(hand) ? [] : hand.cards)));
    step.hands = step.hands.filter(stays);
    step.trades = step.trades.filter(({ from, to }) => from !== seat && to !== seat);
  }
}

export const evolvers: Evolvers<RemovalEvent> = {
  "removal-opened"({ id, danger, involved, caps }, draft) {
    draft.state.serial++;
    draft.state.removal = {
      id,
      danger,
      involved: involved.map((who) => ({ ...who, stance: null, scopes: [], struck: [] })),
      caps,
      standing: [],
      step: { name: "suits", hand: [], sealed: null, bids: [], ready: [], lapses: [] },
    };
  },
  "gm-card-drawn"({ card }, draft) {
    takeUnseen(draft.edit("gmDeck"), [card]);
    removalStep(draft, "suits").hand.push(card);
  },
  "gm-joker-drawn"({ joker }, draft) {
    takeUnseen(draft.edit("gmDeck"), [joker]);
    draft.edit("jokers")[joker === "black-joker" ? "gm" : "table"].push("gm");
  },
  "stance-declared"({ seat, stance }, draft) {
    involvedAt(draft, seat).stance = stance;
  },
  "cards-sealed"({ cards }, draft) {
    const step = removalStep(draft, "suits");
    step.hand = without(step.hand, cards);
    step.sealed = cards;
  },
  "suits-revealed"({ contests }, draft) {
    draft.edit("gmDeck").discards.push(...removalStep(draft, "suits").hand);
    for (const { players, gm } of contests) {
      if (gm) draft.edit("gmDeck").discards.push(gm);
      if (!players || players.from === "table") continue;
      takeOwnCard(draft, players.seat, players);
      discard(draft, [players.card]);
    }
    removalOf(draft).step = { name: "conditions", settled: [], waiting: contests };
  },
  "condition-set"({ condition }, draft) {
    const step = removalStep(draft, "conditions");
    step.settled.push({ ...present(step.waiting.shift()), condition });
  },
  "deck-begun"({ aces, cardsEach }, draft) {
    const removal = removalOf(draft);
    const suits = removalStep(draft, "conditions").settled;
    const owed = removal.involved.map(({ seat }) => ({ seat, cards: cardsEach }));
    draft.state.aces = without(draft.state.aces, aces);
    removal.step = { name: "deck", suits, deck: aces, out: [], owed };
  },
  "card-given"({ seat, from, card }, draft) {
    const step = removalStep(draft, "deck");
    takeOwnCard(draft, seat, { from, card });
    step.deck.push(card);
    present(step.owed.find((owed) => owed.seat === seat)).cards--;
  },
  "share-given"({ seat }, draft) {
    const step = removalStep(draft, "deck");
    step.owed = step.owed.filter((owed) => owed.seat !== seat);
  },
  "spending-begun"({ round, waiting, newClaims }, draft) {
    const turn = { round, waiting, paid: false, newClaims };
    removalOf(draft).step = { name: "spend", ...resolution(draft), ...turn };
  },
  "cards-added"({ seat, cards }, draft) {
    endSpending(draft, seat, cards.length).deck.push(...cards);
    for (const card of cards) {
      const deck = draft.deck(attributeOf(card));
      deck.discards = without(deck.discards, [card]);
    }
  },
  "cards-removed"({ seat, cards }, draft) {
    const step = endSpending(draft, seat, cards.length);
    step.deck = without(step.deck, cards);
    step.out.push(...cards);
  },
  "scope-struck"({ seat, scope }, draft) {
    const involved = involvedAt(draft, seat);
    involved.scopes = without(involved.scopes, [scope]);
    involved.struck.push(scope);
  },
  passed({ seat }, draft) {
    endSpending(draft, seat, 0);
  },
  "hands-drawn"({ hands }, draft) {
    const { suits, deck, out } = resolution(draft);
    const drawn = hands.flatMap(({ cards }) => cards);
    removalOf(draft).step = {
      name: "draw",
      suits,
      deck: without(deck, drawn),
      out,
      hands: hands.map(({ seat, cards, mayCurse }) => ({
        seat,
        cards,
        mayCurse,
        swaps: 0,
        accepted: null,
      })),
      trades: [],
    };
  },
  "drawn-card-kept"({ seat, card }, draft) {
    const hand = handOf(draft, seat);
    removalStep(draft, "draw").out.push(...without(hand.cards, [card]));
    hand.cards = [card];
  },
  "outcome-accepted"({ seat, curse, byDefault }, draft) {
    handOf(draft, seat).accepted = { curse, byDefault };
  },
  "trade-proposed"({ trade }, draft) {
    draft.state.serial++;
    removalStep(draft, "draw").trades.push(trade);
  },
  "trade-answered"({ trade, agreed }, draft) {
    const step = removalStep(draft, "draw");
    step.trades = step.trades.filter(({ id }) => id !== trade.id);
    if (!agreed) return;
    const [one, other] = [handOf(draft, trade.from), handOf(draft, trade.to)];
    [one.cards, other.cards] = [other.cards, one.cards];
    for (const hand of [one, other]) {
      hand.swaps++;
      hand.accepted = null;
      // Other trades proposed by or to this player lapse: they were about the card just traded.
      step.trades = step.trades.filter(({ from, to }) => from !== hand.seat && to !== hand.seat);
    }
  },
  "outcome-applied"() {},
  "removal-left"({ seat, heir }, draft) {
    const removal = removalOf(draft);
    removal.involved = removal.involved.filter((involved) => involved.seat !== seat);
    removal.standing = removal.standing.filter((standing) => standing.seat !== seat);
    withdraw(removal.step, seat, heir);
  },
  "removal-closed"({ aftermath }, draft) {
    const { step } = removalOf(draft);
    if (step.name === "suits")
      draft.edit("gmDeck").discards.push(...step.hand, ...(step.sealed ?? []));
    if ("deck" in step) putAway(draft, [...step.deck, ...step.out]);
    if (step.name === "draw") for (const hand of step.hands) putAway(draft, hand.cards);
    draft.state.removal = null;
    if (aftermath) draft.state.aftermath = aftermath;
  },
  "orders-set"({ seat, orders }, draft) {
    const removal = removalOf(draft);
    const others = removal.standing.filter((standing) => standing.seat !== seat);
    removal.standing = [...others, { seat, orders, spent: 0, stopped: null }];
    if (seat === draft.state.gm) draft.state.gmLastOrders = orders;
    else draft.player(seat).lastOrders = orders;
  },
  "orders-ended"({ seat, why }, draft) {
    const removal = removalOf(draft);
    if (why) present(removal.standing.find((standing) => standing.seat === seat)).stopped = why;
    else removal.standing = removal.standing.filter((standing) => standing.seat !== seat);
  },
  "orders-forgotten"({ seat }, draft) {
    if (seat === draft.state.gm) draft.state.gmLastOrders = null;
    else draft.player(seat).lastOrders = null;
  },
};
