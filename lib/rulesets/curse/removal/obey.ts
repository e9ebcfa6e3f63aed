import type { AutoMove } from "@/lib/engine/ruleset";
import type { Card } from "../cards";
import type { Named } from "../fields";
import { findInvolved, playerAt, present, removalAt } from "../lookup";
import type { CurseMove } from "../moves";
import type { CurseState } from "../state";
import { conditionTurn, freeConditions } from "./conditions";
import { bestGift, deckTurn } from "./deck";
import { bestPicks, currentPicks } from "./declare";
import { bestCard, drawTurn, findHand } from "./draw";
import { bestInHand, sealTurn } from "./gm-hand";
import { addable, removable, spendTurn, whyNotRemovable } from "./spend";
import type { Condition, Resolution, StandingOrders, StopReason } from "./state";
import { byPreference, conditionOf } from "./turn";

/** What one seat's orders would do now, if they cover a decision that is open to it. */
type Obey = (state: CurseState, standing: StandingOrders) => CurseMove | null;

function stopped(state: CurseState, why: StopReason): CurseMove {
  return { type: "cancel-orders", removal: present(state.removal).id, why };
}

const chooseCards: Obey = (state, { seat, orders }) => {
  const removal = removalAt(state, "suits");
  if (!removal || orders.cards === "ask") return null;
  const turn = sealTurn(removal, seat, state);
  if (turn) return { type: "seal-cards", turn, ...bestInHand(removal.step.hand) };
  // What a character does is never decided for their player.
  if (!findInvolved(state, seat)?.stance || removal.step.ready.includes(seat)) return null;
  const picks = orders.cards === "best" ? bestPicks(state, seat) : currentPicks(state, seat);
  return { type: "offer-cards", removal: removal.id, ...picks, ready: true };
};

const setCondition: Obey = (state, { seat, orders }) => {
  const removal = removalAt(state, "conditions");
  const turn = removal && conditionTurn(removal, seat);
  if (!turn || orders.conditions === "ask") return null;
  const [best] = byPreference(freeConditions(removal.step), orders.prefer, (one) => one);
  const condition = orders.fixed?.[present(removal.step.waiting[0]).attribute] ?? present(best);
  return { type: "set-condition", turn, condition };
};

const giveCards: Obey = (state, { seat, orders }) => {
  const removal = removalAt(state, "deck");
  if (!removal || !deckTurn(removal, seat) || orders.give === "ask") return null;
  const best = bestGift(state, removal, seat, orders.prefer);
  return orders.give === "named" ? { ...best, cards: orders.named } : best;
};

/** The cards that carry the first two of these conditions, in that order. */
function carrying(step: Resolution, cards: Named<Card>[], order: Condition[]): Named<Card>[] {
  const condition = ({ item }: Named<Card>): Condition => conditionOf(step, item);
  return byPreference(cards, order, condition).filter((card) => order.indexOf(condition(card)) < 2);
}

const spend: Obey = (state, { seat, orders, spent }) => {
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

const accept: Obey = (state, { seat, orders }) => {
  const removal = removalAt(state, "draw");
  const turn = removal && drawTurn(removal, seat);
  if (!turn || orders.accept.length === 0) return null;
  const card = bestCard(removal.step, present(findHand(removal.step, seat)), orders.prefer);
  if (!orders.accept.includes(conditionOf(removal.step, card)))
    return stopped(state, "outcome-unwanted");
  return { type: "accept-outcome", turn, card, curse: false };
};

/** The next move that somebody's standing orders make. Forced steps are part of `decide`. */
export function auto(state: CurseState): AutoMove<CurseMove> | null {
  for (const standing of state.removal?.standing ?? []) {
    if (standing.stopped) continue;
    for (const obey of [chooseCards, setCondition, giveCards, spend, accept]) {
      const move = obey(state, standing);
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
