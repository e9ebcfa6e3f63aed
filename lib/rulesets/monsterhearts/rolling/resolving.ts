import type { CharacterId } from "@/lib/engine/seats";
import { findCondition } from "../conditions";
import { findCharacter, seatFor } from "../lookup";
import type { Effect, Outcome, Result, Who } from "../skins/schema";
import type { Pc, Picking, Roll, State, Step } from "../state";
import type { Table } from "../table";
import { finish } from "./closing";
import { apply, changesSomething } from "./effects";
import { ask } from "./questions";

export function newRoll(table: Table, pc: Pc, move: Roll["move"], targets: CharacterId[]): Roll {
  return {
    id: table.nextId("roll"),
    scene: table.scene,
    character: pc.id,
    targets,
    move,
    dice: null,
    band: null,
    extraHarm: 0,
    isToldByMc: false,
    waiting: null,
    steps: [],
  };
}

/** One blow is dealt once, however many effects add to it. */
function withHarmJoined(effects: Effect[]): Effect[] {
  const joined: Effect[] = [];
  for (const effect of effects) {
    const at = joined.findIndex(
      (it) =>
        it.do === "harm" &&
        effect.do === "harm" &&
        it.who === effect.who &&
        !it.optional === !effect.optional,
    );
    const earlier = joined[at];
    if (earlier?.do !== "harm" || effect.do !== "harm") joined.push(effect);
    else joined[at] = { ...earlier, amount: earlier.amount + effect.amount };
  }
  return joined;
}

/** Whether an effect happens once for each listener, and not once in all. */
function isForEach(effect: Effect): boolean {
  if (effect.do === "ask-mc" || effect.do === "price") return false;
  if (effect.do === "gain-string" || effect.do === "lose-string") return true;
  return !("who" in effect) || effect.who === "them";
}

function stepsFor({ targets }: Roll, effects: Effect[]): Extract<Step, { kind: "effect" }>[] {
  return withHarmJoined(effects).flatMap((effect) => {
    const each = isForEach(effect) ? targets : [targets[0] ?? null];
    return each.map((them) => ({ kind: "effect" as const, effect, them }));
  });
}

const BOONS: Effect["do"][] = ["clear-condition", "forward", "heal", "experience", "gain-string"];

/**
 * The effects that an option is picked for. A Condition that its chooser takes to get a boon, as
 * with Hold Steady's "terrified", is a price, and no reason to offer a boon that would do nothing.
 */
function worthOf(state: State, roll: Roll, effects: Effect[], by: Who): Effect[] {
  const own = effects.filter((effect) => "who" in effect && effect.who === by);
  const price = own.find((effect) => effect.do === "condition");
  if (!price?.name || !own.some((effect) => BOONS.includes(effect.do))) return effects;

  const chooser = findCharacter(state, by === "you" ? roll.character : (roll.targets[0] ?? null));
  // Removing one's only Condition, to take it again as the price, changes nothing either.
  const hasOnlyPrice = chooser?.conditions.length === 1 && findCondition(chooser, price.name);
  const isUndone = (effect: Effect): boolean =>
    Boolean(hasOnlyPrice) && effect.do === "clear-condition" && own.includes(effect);
  return effects.filter((effect) => effect !== price && !isUndone(effect));
}

/** The places of the options that can be picked. One that is only story always can. */
export function openOptions(state: State, roll: Roll, { choice }: Picking): number[] {
  const isOpen = ({ effects }: Outcome): boolean =>
    effects.length === 0 ||
    stepsFor(roll, worthOf(state, roll, effects, choice.by)).some(({ effect, them }) =>
      changesSomething(state, roll, effect, them),
    );
  const open = choice.options.flatMap((option, at) => (isOpen(option) ? [at] : []));
  return open.length > 0 ? open : choice.options.map((_, at) => at);
}

function tell(table: Table, roll: Roll, outcomes: Outcome[]): Step[] {
  const text = outcomes.map((outcome) => outcome.text).join(" ");
  table.record({ type: "outcome-told", character: roll.character, text, them: roll.targets });
  return stepsFor(
    roll,
    outcomes.flatMap(({ effects }) => effects),
  );
}

export function takeOptions(table: Table, roll: Roll, picking: Picking, places: number[]): void {
  const options = picking.choice.options.filter((_, at) => places.includes(at));
  carryOn(table, roll, tell(table, roll, [picking, ...options]));
}

function offerOptions(table: Table, roll: Roll, picking: Picking): void {
  const { by, pick } = picking.choice;
  const open = openOptions(table.state, roll, picking);
  if (open.length <= pick) return takeOptions(table, roll, picking, open);
  const chooser = by === "you" ? roll.character : (roll.targets[0] ?? "");
  ask(table, roll, seatFor(table.state, chooser), picking);
}

/** Takes a move's remaining steps until one needs a decision, or it is done. */
export function carryOn(table: Table, roll: Roll, steps: Step[]): void {
  for (const [at, step] of steps.entries()) {
    if (step.kind === "pick") return offerOptions(table, roll, step);
    const needed = apply(table, roll, step.effect, step.them);
    if (needed) return ask(table, roll, needed.seat, needed.question, steps.slice(at + 1));
  }
  finish(table, roll.id);
}

/** The one resolver, for basic, Growing Up, Skin, Sex and Threat moves alike. */
export function resolve(table: Table, roll: Roll, { text, effects, choice }: Result): void {
  const prices = effects.filter((effect) => effect.do === "price");
  if (!choice) return carryOn(table, roll, tell(table, roll, [{ text, effects }]));
  const rest = effects.filter((effect) => effect.do !== "price");
  carryOn(table, roll, [...stepsFor(roll, prices), { kind: "pick", text, choice, effects: rest }]);
}

/** Turns a hit of the move on its maker: the harm that it deals, and the Strings that it gains. */
export function reversed(effects: Effect[]): Effect[] {
  return effects.flatMap((effect): Effect[] => {
    if (effect.do === "harm" && effect.who === "them") return [{ ...effect, who: "you" }];
    return effect.do === "gain-string" && effect.who === "you" ? [{ ...effect, who: "them" }] : [];
  });
}
