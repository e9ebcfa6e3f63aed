import type { Evolvers } from "../core/chapter";
import { involves } from "../core/lookup";
import { unchanged, withPc, withRoll } from "../core/update";
import type { RollingEvent } from "./events";
import { withoutLimit } from "./limit";

export const rollingEvolvers: Evolvers<RollingEvent> = {
  "roll-made": ({ roll }, state) => ({
    ...state,
    rolls: [...state.rolls, roll],
    orders: state.orders.map((order) =>
      order.roll === "next" && roll.dice && involves(roll, order.character)
        ? { ...order, roll: roll.id }
        : order,
    ),
  }),
  "carried-spent": (spent, state) =>
    withPc(state, spent.character, ({ forwards, burdens }) => ({
      forwards: forwards.filter(({ id }) => !spent.forwards.some((it) => it.id === id)),
      burdens: burdens.filter(
        ({ kind, scene }) => !spent.burdens.some((it) => it.kind === kind && it.scene === scene),
      ),
    })),
  "burden-added": ({ character, burden }, state) =>
    withPc(state, character, ({ burdens }) => ({ burdens: [...burdens, burden] })),
  "roll-swayed": ({ roll, character, dice, ordered, turnedOn, limit }, state) => ({
    ...withRoll(state, roll, {
      ...(turnedOn ? { targets: [turnedOn] } : { dice }),
      ...(limit !== undefined && { limit }),
    }),
    orders: state.orders.map((order) =>
      order.character === character ? { ...order, budget: order.budget - ordered } : order,
    ),
  }),
  "roll-settled": ({ roll, band }, state) => withRoll(state, roll, { band }),
  "question-asked": ({ roll, waiting, steps }, state) => withRoll(state, roll, { waiting, steps }),
  "outcome-told": unchanged,
  "telling-handed-over": ({ roll }, state) => withRoll(state, roll, { isToldByMc: true }),
  "price-named": unchanged,
  "roll-closed": ({ roll }, state) => ({
    ...state,
    rolls: state.rolls.filter(({ id }) => id !== roll),
    orders: state.orders.filter((order) => order.roll !== roll),
  }),
  "roll-voided": unchanged,
  "telling-opened": ({ roll }, state) => withRoll(state, roll, { isNarratedEarly: true }),
  "telling-ended": unchanged,
  "string-withheld": unchanged,
  "stood-by": unchanged,
  "limit-dropped": ({ roll }, state) => ({
    ...state,
    rolls: state.rolls.map((it) => (it.id === roll ? withoutLimit(it) : it)),
  }),
  "order-set": ({ order }, state) => ({
    ...state,
    orders: [...state.orders.filter(({ character }) => character !== order.character), order],
  }),
  "order-dropped": ({ character }, state) => ({
    ...state,
    orders: state.orders.filter((order) => order.character !== character),
  }),
};
