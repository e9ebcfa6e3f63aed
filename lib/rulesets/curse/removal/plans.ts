import { oneOf, option } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import type { SeatId } from "@/lib/engine/seats";
import type { HandlerResult } from "../core/handlers";
import { MAX_POINTS } from "../core/limits";
import { findSeated } from "../core/lookup";
import { refuse } from "../core/refusals";
import { CONDITIONS } from "../core/removal-state";
import type { Orders } from "../core/removal-state";
import type { CurseState } from "../core/state";
import type { RemovalContext } from "./events";
import type { PLANS } from "./moves";

/** A ready-made set of standing orders. */
interface Plan {
  key: (typeof PLANS)[number];
  label: string;
  note: string;
  orders: Orders;
}

const BEST = { cards: "best", conditions: "best", fixed: null } as const;

function playerPlans(): Plan[] {
  const common = { ...BEST, give: "best" as const, named: [], spend: MAX_POINTS };
  return [
    {
      key: "stay",
      label: "Stay alive",
      note: "Spends your Memory on staying, and asks you before accepting a Leave",
      orders: { ...common, prefer: [...CONDITIONS], accept: ["succeed-stay", "fail-stay"] },
    },
    {
      key: "succeed",
      label: "Succeed at any price",
      note: "Spends your Memory on succeeding, and accepts whatever comes",
      orders: {
        ...common,
        prefer: ["succeed-stay", "succeed-leave", "fail-stay", "fail-leave"],
        accept: [...CONDITIONS],
      },
    },
  ];
}

function gmPlans(): Plan[] {
  const common = { ...BEST, give: "ask" as const, named: [], accept: [] };
  return [
    {
      key: "gentle",
      label: "Let the cards fall",
      note: "Seals your best cards, leans towards Fail/Stay, and spends nothing",
      orders: {
        ...common,
        prefer: ["fail-stay", "succeed-leave", "succeed-stay", "fail-leave"],
        spend: 0,
      },
    },
    {
      key: "merciless",
      label: "Press them hard",
      note: "Seals your best cards, and spends up to 3 points on Leave cards",
      orders: { ...common, prefer: CONDITIONS.toReversed(), spend: 3 },
    },
  ];
}

function lastOrdersOf(state: CurseState, seat: SeatId): Orders | null {
  return seat === state.gm ? state.gmLastOrders : (findSeated(state, seat)?.lastOrders ?? null);
}

/** Forgets a vacated seat's last orders, or "As last time" would show them to its next occupant. */
export function forgetOrders(context: RemovalContext, seat: SeatId): void {
  if (lastOrdersOf(context.state, seat)) context.record({ type: "orders-forgotten", seat });
}

export function plansFor(state: CurseState, seat: SeatId): Plan[] {
  const plans = seat === state.gm ? gmPlans() : playerPlans();
  const last = lastOrdersOf(state, seat);
  if (!last) return plans;
  // Cards named for an earlier Challenge are gone, so "named" becomes "best".
  const orders: Orders = { ...last, give: last.give === "named" ? "best" : last.give, named: [] };
  return [
    ...plans,
    { key: "last", label: "As last time", note: "The orders that you last gave", orders },
  ];
}

export function planField(state: CurseState, seat: SeatId): Field {
  const plans = plansFor(state, seat).map(({ key, label, note }) => option(key, label, note));
  return oneOf(
    "plan",
    "For the rest of this Challenge",
    [option("none", "Ask me at each step"), ...plans],
    {
      hint: ["Standing orders are secret, save the table days, and can be changed at any time."],
    },
  );
}

export function adoptPlan(context: RemovalContext, key: Plan["key"]): HandlerResult {
  if (key === "none") return;
  const { seat } = context.actor;
  const plan = plansFor(context.state, seat).find((one) => one.key === key);
  if (!plan) return refuse("no-such-plan", "Pick one of the plans on offer to you.", "pace.orders");
  context.record({ type: "orders-set", seat, orders: plan.orders });
}
