import { option, someOf, when, type More } from "@/lib/engine/fields";
import type { Field, Json, Option } from "@/lib/engine/offer";
import type { CharacterId } from "@/lib/engine/seats";
import type { Effect } from "../skins/schema";
import { ANYONE, effectText, fillIn } from "./wording";

export const NOBODY = option(null, "Nobody");

export function characterOptions(characters: readonly { id: CharacterId }[]): Option[] {
  return characters.map(({ id }) => ({ value: id, label: [{ character: id }] }));
}

/** Limits an option to some of an earlier field's values, unless it suits all of them. */
export function onlyFor<Item>(
  field: string,
  all: readonly Item[],
  suits: (item: Item) => boolean,
  valueOf: (item: Item) => Json,
): Pick<Option, "when"> {
  return all.every(suits) ? {} : when(field, ...all.filter(suits).map(valueOf));
}

/** `onlyFor`, where the earlier field picks one of these characters. */
export function onlyForThose<Who extends { id: CharacterId }>(
  field: string,
  all: readonly Who[],
  suits: (who: Who) => boolean,
): Pick<Option, "when"> {
  return onlyFor(field, all, suits, ({ id }) => id);
}

const USUAL_EFFECTS: Effect[] = [
  { do: "gain-string", who: "you" },
  { do: "gain-string", who: "them" },
  { do: "condition", who: "you" },
  { do: "condition", who: "them" },
  { do: "clear-condition", who: "you" },
  { do: "forward", who: "you" },
  { do: "forward", who: "them" },
  { do: "harm", who: "you", amount: 1 },
  { do: "harm", who: "them", amount: 1 },
  { do: "heal", who: "you", amount: 1 },
  { do: "experience", who: "you" },
  { do: "darkest", who: "you" },
  { do: "advantage" },
  { do: "disadvantage" },
  { do: "ask-mc" },
];

/** The same for equal effects, whatever the order of their properties. */
function keyOf(effect: Effect): string {
  return JSON.stringify(effect, Object.keys(effect).sort());
}

export function areSameEffects(some: Effect[], others: Effect[]): boolean {
  return some.map(keyOf).sort().join() === others.map(keyOf).sort().join();
}

/**
 * A short list of effects, for a move written during play, outside the Skin editor. `present` has
 * those of the move that is being rewritten.
 */
export function effectsField(name: string, more?: More, present: Effect[] = []): Field {
  const effects = new Map([...USUAL_EFFECTS, ...present].map((it) => [keyOf(it), it]));
  const options = [...effects.values()].map((it) => option(it, fillIn(effectText(it), ANYONE)));
  return someOf(name, "Its effects", options, [0, 4], more);
}
