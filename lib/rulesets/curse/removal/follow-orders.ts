import type { AutoMove } from "@/lib/engine/ruleset";
import type { Card } from "../core/cards";
import type { Named } from "../core/fields";
import { findInvolved, playerAt, present, removalAt } from "../core/lookup";
import type { Condition, Resolution, StandingOrders, StopReason } from "../core/removal-state";
import type { CurseState } from "../core/state";
import { conditionTurn, freeConditions } from "./conditions";
import { bestContribution, deckTurn } from "./deck";
import { bestPicks, currentPicks } from "./declare";
import { bestCard, drawTurn } from "./draw";
import { bestInHand, sealTurn } from "./gm-hand";
import type { RemovalMove } from "./moves";
import { byPreference, conditionOf, findHand } from "./resolution";
import { addable, removable, spendTurn, whyNotRemovable } from "./spend";

/** Gives the move that a seat's orders make at one step, or `null` if they make none at present. */
type FollowOrders = (state: CurseState, standing: StandingOrders) => RemovalMove | null;

function stopped(state: CurseState, why: StopReason): RemovalMove {
  return { type: "cancel-orders", removal: present(state.removal).id, why };
}

const chooseCards: FollowOrders = (state, { seat, orders }) => {
  const removal = removalAt(state, "suits");
  if (!removal || orders.cards === "ask") return null;
  const turn = sealTurn(removal, seat, state);
  if (turn) return { type: "seal-cards", turn, ...bestInHand(removal.step.hand) };
  // Orders never declare an action, so they wait until the player has declared one.
  if (!findInvolved(state, seat)?.stance || removal.step.ready.includes(seat)) return null;
  const picks = orders.cards === "best" ? bestPicks(state, seat) : currentPicks(state, seat);
  return { type: "offer-cards", removal: removal.id, ...picks, ready: true };
};

const setCondition: FollowOrders = (state, { seat, orders }) => {
  const removal = removalAt(state, "conditions");
  const turn = removal && conditionTurn(removal, seat);
  if (!turn || orders.conditions === "ask") return null;
  const [best] = byPreference(freeConditions(removal.step), orders.prefer, (one) => one);
  const condition = orders.fixed?.[present(removal.step.waiting[0]).attribute] ?? present(best);
  return { type: "set-condition", turn, condition };
};

const giveCards: FollowOrders = (state, { seat, orders }) => {
  const removal = removalAt(state, "deck");
  if (!removal || !deckTurn(removal, seat) || orders.give === "ask") return null;
  const best = bestContribution(state, removal, seat, orders.prefer);
  return orders.give === "named" ? { ...best, cards: orders.named } : best;
};

/** The cards whose suits have the first or second condition of `order`, sorted in that order. */
function carrying(step: Resolution, cards: Named<Card>[], order: Condition[]): Named<Card>[] {
  const condition = ({ item }: Named<Card>): Condition => conditionOf(step, item);
  return byPreference(cards, order, condition).filter((card) => order.indexOf(condition(card)) < 2);
}

const spend: FollowOrders = (state, { seat, orders, spent }) => {
  const removal = removalAt(state, "spend");
  const turn = removal && spendTurn(removal, seat);
  if (!turn || orders.spend === null) return null;
  const { step, involved } = removal;
  const isGm = seat === state.gm;
  const budget = Math.min(orders.spend - spent, isGm ? state.pool : playerAt(state, seat).memory);
  const wanted = isGm
    ? carrying(step, addable(state), orders.prefer)
    : carrying(step, removable(removal), orders.prefer.toReversed());
  const picked: Named<Card>[] = [];
  for (const card of wanted) {
    const cards = [...picked, card].map(({ item }) => item);
    if (cards.length <= budget && (isGm || !whyNotRemovable(step, involved, cards)))
      picked.push(card);
  }
  if (picked.length === 0) return { type: "pass", turn };
  return {
    type: isGm ? "add-cards" : "remove-cards",
    turn,
    cards: picked.map(({ value }) => value),
  };
};

const accept: FollowOrders = (state, { seat, orders }) => {
  const removal = removalAt(state, "draw");
  const turn = removal && drawTurn(removal, seat);
  if (!turn || orders.accept.length === 0) return null;
  const card = bestCard(removal.step, present(findHand(removal.step, seat)), orders.prefer);
  if (!orders.accept.includes(conditionOf(removal.step, card)))
    return stopped(state, "outcome-unwanted");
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
