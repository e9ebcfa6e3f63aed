import type { SeatId } from "@/lib/engine/seats";
import type { Changes } from ".";
import { attributeOf, isAce, without } from "../cards";
import type { Card } from "../cards";
import type { RemovalEvent } from "../events/removal";
import { findInvolved, playerAt, present, removalAt } from "../lookup";
import type { RemovalAt } from "../lookup";
import type { Bid, Hand, RemovalStep, Resolution, SpendStep } from "../removal/state";
import type { CurseState } from "../state";
import { discard, lift } from "./cards";

function stepAt<Name extends RemovalStep["name"]>(
  state: CurseState,
  name: Name,
): RemovalAt<Name>["step"] {
  return present(removalAt(state, name)).step;
}

function resolution(state: CurseState): Resolution {
  const { suits, deck, out } = present(state.removal).step as Resolution;
  return { suits, deck, out };
}

function handOf(state: CurseState, seat: SeatId): Hand {
  return present(stepAt(state, "draw").hands.find((hand) => hand.seat === seat));
}

function endSpending(state: CurseState, seat: SeatId, paid: number): SpendStep {
  const step = stepAt(state, "spend");
  step.waiting = without(step.waiting, [seat]);
  step.paid ||= paid > 0;
  const standing = present(state.removal).standing.find((one) => one.seat === seat);
  if (standing) standing.spent += paid;
  return step;
}

function sameBid(one: Bid, other: Bid): boolean {
  return (["seat", "attribute", "from", "card"] as const).every((key) => one[key] === other[key]);
}

function putAway(state: CurseState, cards: Card[]): void {
  for (const card of cards) {
    if (isAce(card)) state.aces.push(card);
    else discard(state, [card]);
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

export const removalChanges: Changes<RemovalEvent> = {
  "removal-opened"({ id, danger, involved, caps }, state) {
    state.serial++;
    state.removal = {
      id,
      danger,
      involved: involved.map((who) => ({ ...who, stance: null, scopes: [], struck: [] })),
      caps,
      standing: [],
      step: { name: "suits", hand: [], sealed: null, bids: [], ready: [], lapses: [] },
    };
  },
  "stance-declared"({ seat, stance }, state) {
    present(findInvolved(state, seat)).stance = stance;
  },
  "scopes-claimed"({ seat, scopes }, state) {
    present(findInvolved(state, seat)).scopes = scopes;
    const spending = removalAt(state, "spend");
    if (spending) spending.step.newClaims = true;
  },
  "cards-offered"({ seat, bids }, state) {
    const step = stepAt(state, "suits");
    // An offer that stands keeps its place in the queue for ties.
    const old = step.bids.filter((bid) => bid.seat !== seat || bids.some((b) => sameBid(b, bid)));
    step.bids = [...old, ...bids.filter((bid) => !old.some((b) => sameBid(b, bid)))];
  },
  "readiness-changed"({ seat, ready }, state) {
    const step = stepAt(state, "suits");
    step.ready = ready ? [...step.ready, seat] : without(step.ready, [seat]);
    if (!ready) step.lapses.push(seat);
  },
  "cards-sealed"({ cards }, state) {
    const step = stepAt(state, "suits");
    step.hand = without(step.hand, cards);
    step.sealed = cards;
  },
  "suits-revealed"({ contests }, state) {
    state.gmDeck.discards.push(...stepAt(state, "suits").hand);
    for (const { players, gm } of contests) {
      if (gm) state.gmDeck.discards.push(gm);
      if (!players || players.from === "table") continue;
      lift(state, players.seat, players);
      discard(state, [players.card]);
    }
    present(state.removal).step = { name: "conditions", settled: [], waiting: contests };
  },
  "condition-set"({ condition }, state) {
    const step = stepAt(state, "conditions");
    step.settled.push({ ...present(step.waiting.shift()), condition });
  },
  "deck-begun"({ aces, cardsEach }, state) {
    const removal = present(state.removal);
    const suits = stepAt(state, "conditions").settled;
    const owed = removal.involved.map(({ seat }) => ({ seat, cards: cardsEach }));
    state.aces = without(state.aces, aces);
    removal.step = { name: "deck", suits, deck: aces, out: [], owed };
  },
  "card-given"({ seat, from, card }, state) {
    const step = stepAt(state, "deck");
    lift(state, seat, { from, card });
    step.deck.push(card);
    present(step.owed.find((owed) => owed.seat === seat)).cards--;
  },
  "share-given"({ seat }, state) {
    const step = stepAt(state, "deck");
    step.owed = step.owed.filter((owed) => owed.seat !== seat);
  },
  "spending-begun"({ round, waiting, newClaims }, state) {
    const turn = { round, waiting, paid: false, newClaims };
    present(state.removal).step = { name: "spend", ...resolution(state), ...turn };
  },
  "cards-added"({ seat, cards }, state) {
    endSpending(state, seat, cards.length).deck.push(...cards);
    for (const card of cards) {
      const deck = state.decks[attributeOf(card)];
      deck.discards = without(deck.discards, [card]);
    }
  },
  "cards-removed"({ seat, cards }, state) {
    const step = endSpending(state, seat, cards.length);
    step.deck = without(step.deck, cards);
    step.out.push(...cards);
  },
  "scope-struck"({ seat, scope }, state) {
    const involved = present(findInvolved(state, seat));
    involved.scopes = without(involved.scopes, [scope]);
    involved.struck.push(scope);
  },
  passed({ seat }, state) {
    endSpending(state, seat, 0);
  },
  "hands-drawn"({ hands }, state) {
    const { suits, deck, out } = resolution(state);
    const drawn = hands.flatMap(({ cards }) => cards);
    present(state.removal).step = {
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
  "drawn-card-kept"({ seat, card }, state) {
    const hand = handOf(state, seat);
    stepAt(state, "draw").out.push(...without(hand.cards, [card]));
    hand.cards = [card];
  },
  "outcome-accepted"({ seat, curse, byDefault }, state) {
    handOf(state, seat).accepted = { curse, byDefault };
  },
  "trade-proposed"({ trade }, state) {
    state.serial++;
    stepAt(state, "draw").trades.push(trade);
  },
  "trade-answered"({ trade, agreed }, state) {
    const step = stepAt(state, "draw");
    step.trades = step.trades.filter(({ id }) => id !== trade.id);
    if (!agreed) return;
    const [one, other] = [handOf(state, trade.from), handOf(state, trade.to)];
    [one.cards, other.cards] = [other.cards, one.cards];
    for (const hand of [one, other]) {
      hand.swaps++;
      hand.accepted = null;
      // Any other proposal was about a card that has now changed hands.
      step.trades = step.trades.filter(({ from, to }) => from !== hand.seat && to !== hand.seat);
    }
  },
  "outcome-applied"() {},
  "removal-left"({ seat, heir }, state) {
    const removal = present(state.removal);
    removal.involved = removal.involved.filter((involved) => involved.seat !== seat);
    removal.standing = removal.standing.filter((standing) => standing.seat !== seat);
    withdraw(removal.step, seat, heir);
  },
  "removal-closed"(_, state) {
    const { step } = present(state.removal);
    if (step.name === "suits") state.gmDeck.discards.push(...step.hand, ...(step.sealed ?? []));
    if ("deck" in step) putAway(state, [...step.deck, ...step.out]);
    if (step.name === "draw") for (const hand of step.hands) putAway(state, hand.cards);
    state.removal = null;
  },
  "orders-set"({ seat, orders }, state) {
    const removal = present(state.removal);
    const others = removal.standing.filter((standing) => standing.seat !== seat);
    removal.standing = [...others, { seat, orders, spent: 0, stopped: null }];
    if (seat === state.gm) state.gmLastOrders = orders;
    else playerAt(state, seat).lastOrders = orders;
  },
  "orders-ended"({ seat, why }, state) {
    const removal = present(state.removal);
    if (why) present(removal.standing.find((standing) => standing.seat === seat)).stopped = why;
    else removal.standing = removal.standing.filter((standing) => standing.seat !== seat);
  },
};
