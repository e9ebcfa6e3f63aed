import type { AutoMove } from "@/lib/engine/ruleset";
import { findInvolved, present, removalAt } from "../core/lookup";
import { stays, type StandingOrders, type StopReason } from "../core/removal-state";
import type { CurseState } from "../core/state";
import { nextPurchase } from "./buying";
import { conditionTurn, freeConditions } from "./conditions";
import { bestContribution, deckTurn } from "./deck";
import { bestPicks, currentPicks } from "./declare";
import { bestCard, drawTurn, facingLeave, mayHoldOff } from "./draw";
import { fitCondition } from "./fit-condition";
import { bestInHand, sealTurn } from "./gm-hand";
import type { RemovalMove } from "./moves";
import { byPreference, conditionOf, findHand } from "./resolution";
import { hasDoubtfulClaims } from "./strike";
import { spendTurn } from "./turn";
import { cardsToAdd, cardsToRemove } from "./worth-spending";

/** Gives the move that a seat's orders make at one step, or `null` if they make none at present. */
type FollowOrders = (state: CurseState, standing: StandingOrders) => RemovalMove | null;

function stopped(state: CurseState, why: StopReason): RemovalMove {
  return { type: "cancel-orders", removal: present(state.removal).id, why };
}

const chooseCards: FollowOrders = (state, { seat, orders }) => {
  const removal = removalAt(state, "suits");
  if (!removal || orders.cards === "ask") return null;
  const turn = sealTurn(removal, seat, state);
  if (turn) {
    const { hand } = removal.step;
    const pay = orders.cards === "buy" && nextPurchase(state, removal);
    if (pay) return { type: "draw-cards", turn, pay, holding: hand.length };
    return { type: "seal-cards", turn, ...bestInHand(hand) };
  }
  // Orders never declare an action, so they wait until the player has declared one.
  if (!findInvolved(state, seat)?.stance || removal.step.ready.includes(seat)) return null;
  const picks = orders.cards === "best" ? bestPicks(state, seat) : currentPicks(state, seat);
  return { type: "offer-cards", removal: removal.id, ...picks, ready: true };
};

const setCondition: FollowOrders = (state, { seat, orders }) => {
  const removal = removalAt(state, "conditions");
  const turn = removal && conditionTurn(removal, seat);
  if (!turn || orders.conditions === "ask") return null;
  const [best] =
    orders.conditions === "fitted"
      ? [fitCondition(state, removal, seat, orders.prefer)]
      : byPreference(freeConditions(removal.step), orders.prefer, (one) => one);
  const condition = orders.fixed?.[present(removal.step.waiting[0]).attribute] ?? present(best);
  return { type: "set-condition", turn, condition };
};

const giveCards: FollowOrders = (state, { seat, orders }) => {
  const removal = removalAt(state, "deck");
  if (!removal || !deckTurn(removal, seat) || orders.give === "ask") return null;
  const best = bestContribution(state, removal, seat, orders.prefer);
  return orders.give === "named" ? { ...best, cards: orders.named } : best;
};

const spend: FollowOrders = (state, standing) => {
  const removal = removalAt(state, "spend");
  const turn = removal && spendTurn(removal, standing.seat);
  if (!turn || standing.orders.spend === null) return null;
  const isGm = standing.seat === state.gm;
  if (isGm && hasDoubtfulClaims(removal)) return null;
  const cards = (isGm ? cardsToAdd : cardsToRemove)(state, removal, standing);
  if (cards.length === 0) return { type: "pass", turn };
  return {
    type: isGm ? "add-cards" : "remove-cards",
    turn,
    cards: cards.map(({ value }) => value),
  };
};

const accept: FollowOrders = (state, { seat, orders }) => {
  const removal = removalAt(state, "draw");
  const turn = removal && drawTurn(removal, seat);
  if (!turn || orders.accept.length === 0) return null;
  const { step } = removal;
  const hand = present(findHand(step, seat));
  const card = bestCard(step, hand, orders.prefer);
  const awaitsTrade = orders.rescue && facingLeave(step).length > 0;
  // Only kept cards can be traded.
  if (awaitsTrade && mayHoldOff(step, hand)) return { type: "keep-drawn", turn, card };
  if (!orders.accept.includes(conditionOf(step, card))) return stopped(state, "outcome-unwanted");
  const mayRescue = awaitsTrade && stays(conditionOf(step, card));
  if (mayRescue || step.trades.some(({ to }) => to === seat)) return null;
  return { type: "accept-outcome", turn, card, curse: false };
};

/** The next move that somebody's standing orders make. Forced steps are part of `decide`. */
export function auto(state: CurseState): AutoMove<RemovalMove> | null {
  for (const standing of state.removal?.standing ?? []) {
    if (standing.stopped) continue;
    for (const follow of [chooseCards, setCondition, giveCards, spend, accept]) {
      const move = follow(state, standing);
      if (!move) continue;
      return {
        actor: { seat: standing.seat, by: "order" },
        move,
        stop: ({ code }) => stopped(state, code === "condition-taken" ? code : "card-gone"),
      };
    }
  }
  return null;
}
