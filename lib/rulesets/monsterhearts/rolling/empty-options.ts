import { findCharacter } from "../core/lookup";
import type { Picking, Roll } from "../core/roll-state";
import type { State } from "../core/state";
import { findCondition } from "../sheet/conditions";
import type { Effect, Outcome, Who } from "../skins/schema";
import { changesSomething } from "./effects";
import { stepsFor } from "./steps";

const BENEFITS: Effect["do"][] = [
  "clear-condition",
  "forward",
  "heal",
  "experience",
  "gain-string",
];

/**
 * The effects that decide whether an option can be picked. A Condition that its chooser takes to
 * get a benefit, as with Hold Steady's "terrified", is a price. It is left out, so that it can't
 * keep a useless benefit on offer.
 */
function effectsWithoutPrice(state: State, roll: Roll, effects: Effect[], by: Who): Effect[] {
  const own = effects.filter((effect) => "who" in effect && effect.who === by);
  const price = own.find((effect) => effect.do === "condition");
  if (!price?.name || !own.some((effect) => BENEFITS.includes(effect.do))) return effects;

  const chooser = findCharacter(state, by === "you" ? roll.character : (roll.targets[0] ?? null));
  // Removing one's only Condition, to take it again as the price, changes nothing either.
  const hasOnlyPrice = chooser?.conditions.length === 1 && findCondition(chooser, price.name);
  const isUndone = (effect: Effect): boolean =>
    Boolean(hasOnlyPrice) && effect.do === "clear-condition" && own.includes(effect);
  return effects.filter((effect) => effect !== price && !isUndone(effect));
}

/** The indexes of the options that can be picked. An option with no effects always can. */
export function openOptions(state: State, roll: Roll, { choice }: Picking): number[] {
  const isOpen = ({ effects }: Outcome): boolean =>
    effects.length === 0 ||
    stepsFor(roll, effectsWithoutPrice(state, roll, effects, choice.by)).some(({ effect, them }) =>
      changesSomething(state, roll, effect, them),
    );
  const open = choice.options.flatMap((option, at) => (isOpen(option) ? [at] : []));
  return open.length > 0 ? open : choice.options.map((_, at) => at);
}
