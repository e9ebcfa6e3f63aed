import { numberIn, oneOf, option } from "@/lib/engine/fields";
import type { AutoMove } from "@/lib/engine/ruleset";
import { byPc } from "../core/handlers";
import { involves, pcAt, required, sceneOf } from "../core/lookup";
import { offer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { Order, Roll } from "../core/roll-state";
import type { Pc, State } from "../core/state";
import type { RollingContext } from "./events";
import { leverageOf, usefulSpends } from "./leverage";
import { spendWithinLimit } from "./limit";
import { MAX_BUDGET, type RollingHandlers, type RollingMove, type RollingOffer } from "./moves";

const RULE = "roll.orders";

export function orderOf(state: State, pc: Pc | undefined): Order | undefined {
  return state.orders.find(({ character }) => character === pc?.id);
}

function dropOrder(context: RollingContext, { id, seat }: Pc, needed?: number): undefined {
  context.record({ type: "order-dropped", character: id, seat, needed });
}

/** Drops a character's order and the limit on their roll, which speak for one person only. */
export function dropInstructions(context: RollingContext, pc: Pc): void {
  if (orderOf(context.state, pc)) dropOrder(context, pc);
  for (const { id, character, limit } of context.state.rolls) {
    if (character === pc.id && limit !== undefined)
      context.record({ type: "limit-dropped", roll: id });
  }
}

export const orderHandlers = {
  "set-order": byPc((context, { mine, theirs, budget, lasts }, pc) => {
    const open = context.state.rolls.find((it) => it.dice && !it.band && involves(it, pc.id));
    const roll = lasts === "scene" ? null : (open?.id ?? "next");
    const scene = sceneOf(context.state, pc.seat);
    const order = { character: pc.id, mine, theirs, budget, scene, roll };
    context.record({ type: "order-set", seat: pc.seat, order });
  }),
  "drop-order": byPc((context, { needed }, pc) =>
    orderOf(context.state, pc)
      ? dropOrder(context, pc, context.actor.by === "order" ? needed : undefined)
      : refuse("no-order", "You have no standing order.", RULE),
  ),
} satisfies RollingHandlers;

function orderedMove(state: State, roll: Roll): AutoMove<RollingMove> | null {
  if (!roll.waiting) return null;
  const { id: turn, seat, question } = roll.waiting;
  const actor = { seat, by: "order" } as const;
  if (question.kind === "strings" && question.side === "you" && roll.limit !== undefined) {
    const strings = spendWithinLimit(state, roll, question);
    return strings === null ? null : { actor, move: { type: "sway-roll", turn, strings } };
  }
  const order = orderOf(state, pcAt(state, seat));
  if (!order || (order.roll === null ? order.scene !== roll.scene : order.roll !== roll.id)) {
    return null;
  }
  if (question.kind === "harm" && !question.optional && order.mine === "never") {
    return { actor, move: { type: "deal-harm", turn, strings: 0 } };
  }
  if (question.kind !== "strings") return null;
  const aim = question.side === "you" ? order.mine : order.theirs;
  if (aim === "ask") return null;

  const leverage = required(leverageOf(state, roll, question.side));
  const spends = aim === "never" ? [] : usefulSpends(required(roll.dice), leverage);
  const affordable = spends.filter((count) => count <= order.budget);
  if (spends[0] && !affordable[0])
    return { actor, move: { type: "drop-order", needed: spends[0] } };
  const strings = affordable.at(aim === "most" ? -1 : 0) ?? 0;
  return { actor, move: { type: "sway-roll", turn, strings } };
}

export function auto(state: State): AutoMove<RollingMove> | null {
  for (const roll of state.rolls) {
    const move = orderedMove(state, roll);
    if (move) return move;
  }
  return null;
}

function aimField(name: string, label: string, step: string, most: string) {
  return oneOf(name, label, [
    option("ask", "Ask me"),
    option("never", "Spend nothing"),
    option("step", step),
    option("most", most),
  ]);
}

const SET_ORDER: RollingOffer = offer(
  "orders",
  "Set a standing order",
  RULE,
  { type: "set-order", mine: "step", theirs: "never", budget: 2, lasts: "roll" },
  [
    aimField("mine", "Strings on my rolls", "Reach the next band", "Go as high as they can"),
    aimField("theirs", "Strings on rolls against me", "Drop it one band", "Go as low as they can"),
    numberIn("budget", "At most this many in all", [1, MAX_BUDGET]),
    oneOf("lasts", "For", [option("roll", "One roll"), option("scene", "This scene")]),
  ],
  {
    presets: [
      { label: "Keep my Strings", values: { mine: "never", theirs: "never", lasts: "scene" } },
      { label: "Guard myself", values: { mine: "ask", theirs: "step", budget: 2, lasts: "scene" } },
      {
        label: "Win at any price",
        values: { mine: "most", theirs: "most", budget: MAX_BUDGET, lasts: "roll" },
      },
    ],
  },
);

const DROP_ORDER: RollingOffer = offer("orders", "Drop your order", RULE, { type: "drop-order" });

export function orderOffers(state: State, pc: Pc): RollingOffer[] {
  return orderOf(state, pc) ? [SET_ORDER, DROP_ORDER] : [SET_ORDER];
}
