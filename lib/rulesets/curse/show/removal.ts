import { count } from "@/lib/engine/phrase";
import { allReady, bidValue, leadingBid } from "../bids/bids";
import { aceOf, attributeOf, ATTRIBUTES, pieceOf, sorted, SUIT, without } from "../core/cards";
import { MAX_POINTS } from "../core/limits";
import { characterAt, whoAt } from "../core/lookup";
import {
  CONDITION_NAME,
  type Condition,
  type DeckStep,
  type Involved,
  type Orders,
  type Removal,
  type Resolution,
  type SuitsStep,
} from "../core/removal-state";
import type { CurseState } from "../core/state";
import { freeConditions } from "../removal/conditions";
import { contributions } from "../removal/deck";
import { WHY_STOPPED } from "../removal/describe";
import { oddsOf } from "../removal/odds";
import { conditionOf } from "../removal/resolution";
import { likelyRisk } from "../removal/scopes";
import { isGmRound, whyNotRemovable } from "../removal/spend";
import { removalTurns } from "../removal/steps";
import { claims } from "../removal/strike";
import type {
  CoveredView,
  CurseView,
  ProspectsView,
  RemovalStepView,
  RemovalView,
  ResolutionView,
} from "../view";
import { bidView, conditionView, contestViews } from "./contests";
import { capView, suitView } from "./parts";

type Viewer = CurseView["me"];

const STEPS = [
  { name: "suits", title: "Suits" },
  { name: "conditions", title: "Conditions" },
  { name: "deck", title: "Deck" },
  { name: "spend", title: "Spending" },
  { name: "draw", title: "Draw" },
];

function suitsView(
  state: CurseState,
  removal: Removal<SuitsStep>,
  { role }: Viewer,
): RemovalStepView {
  const { hand, sealed, bids, ready } = removal.step;
  const visible = role === "player" ? bids : [];
  const own = role === "gm" ? (sealed ?? []) : [];
  return {
    name: "suits",
    suits: ATTRIBUTES.map((attribute) => ({
      ...suitView(attribute),
      offers: visible
        .filter((bid) => bid.attribute === attribute)
        .map((bid) => ({
          ...bidView(bid, bidValue(state, bid)),
          leading: bid === leadingBid(state, attribute),
        })),
      gm: own.filter((card) => attributeOf(card) === attribute).map(pieceOf)[0] ?? null,
    })),
    ready,
    playersSealed: allReady(removal),
    gmSealed: sealed !== null,
    // Sealed cards count too, or the players could tell how many suits the GM left empty.
    handSize: hand.length + (sealed?.length ?? 0),
    hand: role === "gm" ? sorted(hand).map(pieceOf) : null,
    likelyRisk: likelyRisk(removal),
  };
}

function prospects(
  state: CurseState,
  step: Resolution,
  involved: Involved[],
  { seat, character }: Involved,
): ProspectsView {
  const spends = ATTRIBUTES.map((attribute) => {
    const [spare] = state.decks[attribute].discards;
    const held = step.deck.find((card) => attributeOf(card) === attribute);
    const canRemove = held && !whyNotRemovable(step, involved, [held]);
    return {
      ...suitView(attribute),
      condition: conditionView(conditionOf(step, aceOf(attribute))),
      added: spare ? oddsOf(step, [...step.deck, spare], involved, seat) : null,
      removed: canRemove ? oddsOf(step, without(step.deck, [held]), involved, seat) : null,
    };
  });
  return { seat, character, now: oddsOf(step, step.deck, involved, seat), spends };
}

function resolutionView(
  state: CurseState,
  step: Resolution,
  involved: Involved[],
  me: Viewer,
): ResolutionView {
  const all = involved.map((one) => prospects(state, step, involved, one));
  return {
    suits: contestViews(state, step.suits, step.deck),
    deckSize: step.deck.length,
    odds: all.find(({ seat }) => seat === me.seat) ?? null,
    prospects: all,
  };
}

function coveredView(state: CurseState, { owed }: DeckStep, me: Viewer): CoveredView[] {
  const mine = owed.find(({ seat }) => seat === me.seat);
  const cards = mine ? contributions(state, mine.seat, mine.cards) : [];
  return cards.flatMap(({ value, item: { from, attribute } }) => {
    const top = cards.find(({ item }) => item.from === "active" && item.attribute === attribute);
    return from === "under" && top ? { attribute, value, under: top.value } : [];
  });
}

function stepView(state: CurseState, removal: Removal, me: Viewer): RemovalStepView {
  const { step, involved } = removal;
  switch (step.name) {
    case "suits":
      return suitsView(state, { ...removal, step }, me);
    case "conditions":
      return {
        name: "conditions",
        suits: contestViews(state, [...step.settled, ...step.waiting], []),
        free: freeConditions(step).map(conditionView),
      };
    case "deck":
      return {
        name: "deck",
        owed: step.owed,
        ...resolutionView(state, step, involved, me),
        covered: coveredView(state, step, me),
      };
    case "spend":
      return {
        name: "spend",
        side: isGmRound(step) ? "gm" : "players",
        removed: step.out.map(pieceOf),
        ...resolutionView(state, step, involved, me),
        claims: claims({ ...removal, step }).map(({ value, item }) => ({ value, ...item })),
      };
    case "draw":
      return {
        name: "draw",
        suits: contestViews(state, step.suits, step.deck),
        hands: step.hands.map(({ seat, cards, accepted }) => ({
          ...whoAt(state, seat),
          cards: cards.map((card) => ({
            piece: pieceOf(card),
            condition: conditionView(conditionOf(step, card)),
          })),
          kept: cards.length === 1,
          accepted: accepted !== null,
        })),
        trades: step.trades.map(({ id, from, to }) => ({ from, to, passage: id })),
      };
  }
}

function spendLine(spend: number): string {
  if (spend === MAX_POINTS) return "Spend whatever brings a real gain.";
  return spend === 0 ? "Spend nothing." : `Spend up to ${count(spend, "point")}.`;
}

function orderLines(orders: Orders): string[] {
  const { cards, prefer, conditions, fixed, give, spend, accept, rescue } = orders;
  const names = (list: Condition[]): string => list.map((one) => CONDITION_NAME[one]).join(", ");
  const list =
    fixed && ATTRIBUTES.map((suit) => `${SUIT[suit]} ${CONDITION_NAME[fixed[suit]]}`).join(", ");
  return [
    `Most wanted first: ${names(prefer)}.`,
    cards === "best" && "Put my best cards forward for the suits.",
    cards === "offered" && "Be ready with the cards that I have offered.",
    cards === "buy" && "Draw more cards if they may win a suit, then seal my best.",
    conditions === "fitted" && "Fit each suit that I win to the cards that the players hold.",
    conditions === "best" && "Give each suit that I win the most wanted outcome left.",
    list && `Give the suits that I win: ${list}.`,
    give === "best" && "Add the cards with the most wanted outcomes.",
    give === "named" && "Add the two cards that I named.",
    spend !== null && spendLine(spend),
    accept.length > 0 && `Accept: ${names(accept)}.`,
    rescue && "Ask me first if someone else would leave.",
  ].filter((line) => typeof line === "string");
}

export function removalView(state: CurseState, removal: Removal, me: Viewer): RemovalView {
  const { id, danger, involved, caps, step } = removal;
  const now = STEPS.findIndex(({ name }) => name === step.name);
  const standing = removal.standing.find(({ seat }) => seat === me.seat);
  return {
    id,
    danger,
    involved: involved.map(({ seat, character, stance, scopes, struck }) => ({
      seat,
      character,
      stance,
      scopes,
      struck,
    })),
    caps: involved.flatMap(({ seat, character }) =>
      characterAt(state, seat)
        .caps.filter((cap) => caps.includes(cap.id))
        .map((cap) => ({ ...capView(cap), character })),
    ),
    step: stepView(state, removal, me),
    progress: STEPS.map(({ title }, index) => {
      if (index === now) return { title, state: "now" };
      return { title, state: index < now ? "done" : "later" };
    }),
    waitingOn: removalTurns(state).flatMap(({ seat, blocking }) => (blocking ? [seat] : [])),
    orders: standing
      ? {
          orders: standing.orders,
          lines: orderLines(standing.orders),
          stopped: standing.stopped && WHY_STOPPED[standing.stopped],
        }
      : null,
  };
}
