import { anyOf, flag, oneOf, option, someOf, when } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import type { SeatId } from "@/lib/engine/seats";
import { ATTRIBUTES, SUIT, SUIT_NAME } from "../core/cards";
import { allAmong, chosen } from "../core/fields";
import type { MoveHandlers, MoveOf } from "../core/handlers";
import { MAX_POINTS } from "../core/limits";
import { findInvolved } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse, stale } from "../core/refusals";
import type { CurseRefusal } from "../core/refusals";
import { CONDITION_NAME, CONDITIONS } from "../core/removal-state";
import type { Orders, Removal, StandingOrders } from "../core/removal-state";
import type { CurseState } from "../core/state";
import { contributionOption, contributions } from "./deck";
import type { RemovalContext } from "./events";
import type { RemovalMove } from "./moves";
import { plansFor } from "./plans";
import { CARDS_EACH } from "./resolution";

const RULE = "pace.orders";
const BUDGETS = [0, 1, 2, 3, 5, 10, MAX_POINTS];

type Form = Omit<MoveOf<RemovalMove, "set-orders">, "type" | "removal">;

function findStanding({ standing }: Removal, seat: SeatId): StandingOrders | undefined {
  return standing.find((one) => one.seat === seat);
}

function takesPart(state: CurseState, seat: SeatId): boolean {
  return seat === state.gm || findInvolved(state, seat) !== undefined;
}

function isEach(conditions: readonly string[]): boolean {
  return new Set(conditions).size === CONDITIONS.length;
}

function whyNotOrders(state: CurseState, seat: SeatId, orders: Orders): CurseRefusal | null {
  const unfit = (says: string): CurseRefusal => refuse("bad-orders", says, RULE);
  if (!isEach(orders.prefer)) return unfit("Put all four outcomes in order, once each.");
  if (!allAmong(CONDITIONS, orders.accept)) return unfit("List each outcome to accept once.");
  if (orders.conditions === "fixed" && !isEach(Object.values(orders.fixed ?? {}))) {
    return unfit("Give each suit a different condition.");
  }
  if (orders.spend !== null && !BUDGETS.includes(orders.spend))
    return unfit("Pick one of the amounts on offer.");
  if (seat === state.gm) {
    const asPlayer =
      orders.cards === "offered" || orders.give !== "ask" || orders.accept.length > 0;
    return asPlayer ? unfit("The GM offers no cards, gives none and accepts no outcome.") : null;
  }
  if (orders.cards === "buy") return unfit("Only the GM can draw more cards.");
  if (
    orders.give !== "named" ||
    chosen(contributions(state, seat, CARDS_EACH), orders.named)?.length === CARDS_EACH
  ) {
    return null;
  }
  return unfit(`Name ${CARDS_EACH} of your own cards to add.`);
}

function fromForm(form: Form): Orders {
  const { cards, prefer, conditions, fixed, give, named, spend, accept, rescue } = form;
  return {
    cards,
    prefer,
    conditions,
    fixed: (conditions === "fixed" && fixed) || null,
    give,
    named: (give === "named" && named) || [],
    spend: spend === "ask" ? null : spend,
    accept,
    ...(rescue && { rescue }),
  };
}

export const orderHandlers = {
  "set-orders"(context, move) {
    const { state, actor } = context;
    if (state.removal?.id !== move.removal || !takesPart(state, actor.seat)) {
      const says =
        "Orders hold for one Removal Challenge that you are in, and that one isn't open to you.";
      return refuse("stale", says, RULE);
    }
    const orders = fromForm(move);
    context.thread = move.removal;
    return (
      whyNotOrders(state, actor.seat, orders) ??
      context.record({ type: "orders-set", seat: actor.seat, orders })
    );
  },
  "cancel-orders"(context, { removal: id, why }) {
    const { state, actor } = context;
    if (state.removal?.id !== id || !findStanding(state.removal, actor.seat)) return stale();
    context.thread = id;
    context.record({
      type: "orders-ended",
      seat: actor.seat,
      why: (actor.by === "order" && why) || null,
    });
  },
} satisfies MoveHandlers<RemovalMove, RemovalContext>;

function budgetName(points: number): string {
  if (points === MAX_POINTS) return "All I have";
  return points === 0 ? "Nothing" : `Up to ${points}`;
}

function orderFields(state: CurseState, seat: SeatId): Field[] {
  const isGm = seat === state.gm;
  const ask = option("ask", "Ask me");
  const conditions = CONDITIONS.map((one) => option(one, CONDITION_NAME[one]));
  const suits = ATTRIBUTES.map((name) => ({ name, label: [`${SUIT[name]} ${SUIT_NAME[name]}`] }));
  const cards = isGm
    ? [option("best", "Seal my best"), option("buy", "Draw more if it may win a suit, then seal")]
    : [
        option("best", "Offer my best, and be ready"),
        option("offered", "Be ready with what I have offered"),
      ];
  const shared: Field[] = [
    someOf("prefer", "Outcomes, most wanted first", conditions, [4, 4], { ordered: true }),
    oneOf("cards", "Cards for the four suits", [ask, ...cards]),
    oneOf("conditions", "When I win a suit", [
      ask,
      option("best", "Give it the most wanted outcome left"),
      option("fitted", "Fit its outcome to the cards that the players hold"),
      option("fixed", "Follow my own list"),
    ]),
    {
      kind: "match",
      name: "fixed",
      label: ["My list"],
      parts: suits,
      options: conditions,
      when: { field: "conditions", is: ["fixed"] },
    },
  ];
  const spend = oneOf(
    "spend",
    isGm
      ? "Between points to add my two most wanted outcomes"
      : "Memory to remove my two least wanted outcomes",
    [ask, ...BUDGETS.map((points) => option(points, budgetName(points)))],
  );
  if (isGm) return [...shared, spend];
  const own = contributions(state, seat, CARDS_EACH).map((contribution) =>
    contributionOption(contribution),
  );
  const canName = own.length >= CARDS_EACH;
  return [
    ...shared,
    oneOf("give", "Cards for the Resolution Deck", [
      ask,
      option("best", "Those with the most wanted outcomes"),
      ...(canName ? [option("named", "The two that I name")] : []),
    ]),
    ...(canName
      ? [someOf("named", "These two", own, [CARDS_EACH, CARDS_EACH], when("give", "named"))]
      : []),
    spend,
    ...anyOf("accept", "Keep my best card, and accept it unasked if it is", conditions),
    flag("rescue", "Ask me first if someone else would leave"),
  ];
}

/**
 * Turns orders into the form's values. If the cards named in them are gone, the form starts from
 * cards that the player still holds.
 */
function toForm(state: CurseState, seat: SeatId, orders: Orders): Form {
  const own = seat === state.gm ? [] : contributions(state, seat, CARDS_EACH);
  const stillHeld = chosen(own, orders.named)?.length === CARDS_EACH;
  const { named, ...rest } = orders;
  const first = own.slice(0, CARDS_EACH).map(({ value }) => value);
  const [focus, stability, stamina, humanity] = CONDITIONS;
  return {
    ...rest,
    fixed: orders.fixed ?? { focus, stability, stamina, humanity },
    give: orders.give === "named" && !stillHeld ? "best" : orders.give,
    ...(first.length === CARDS_EACH && { named: stillHeld ? named : first }),
    spend: orders.spend ?? "ask",
  };
}

function noOrders(): Orders {
  const asks = { cards: "ask", conditions: "ask", give: "ask" } as const;
  return { ...asks, prefer: [...CONDITIONS], fixed: null, named: [], spend: null, accept: [] };
}

export function orderOffers(state: CurseState, seat: SeatId): CurseOffer<RemovalMove>[] {
  if (!state.removal || !takesPart(state, seat)) return [];
  const removal = state.removal.id;
  const standing = findStanding(state.removal, seat);
  const fields = orderFields(state, seat);
  const presets = plansFor(state, seat).map(({ label, orders }) => {
    const form = Object.entries({ rescue: false, ...toForm(state, seat, orders) });
    return {
      label,
      values: Object.fromEntries(form.filter(([key]) => fields.some(({ name }) => name === key))),
    };
  });
  const set: CurseOffer<RemovalMove> = {
    type: "set-orders",
    subject: "orders",
    action: [standing ? "Change my standing orders" : "Set standing orders"],
    rule: RULE,
    fields,
    presets,
    example: {
      type: "set-orders",
      removal,
      ...toForm(state, seat, standing?.orders ?? noOrders()),
    },
  };
  if (!standing) return [set];
  const example = { type: "cancel-orders", removal } as const;
  return [
    set,
    {
      type: "cancel-orders",
      subject: "orders",
      action: ["Cancel my orders"],
      rule: RULE,
      fields: [],
      example,
    },
  ];
}
