import { option, someOf, type More } from "@/lib/engine/fields";
import type { Field, Option } from "@/lib/engine/offer";
import type { CharacterId } from "@/lib/engine/seats";
import type { Effect } from "../skins/schema";
import { ANYONE, effectText, fillIn } from "./wording";

export const NOBODY = option(null, "Nobody");

export function characterOptions(characters: readonly { id: CharacterId }[]): Option[] {
  return characters.map(({ id }) => ({ value: id, label: [{ character: id }] }));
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

const EFFECT_OPTIONS = USUAL_EFFECTS.map((it) => option(it, fillIn(effectText(it), ANYONE)));

/** A short list of effects, for a move written during play, outside the Skin editor. */
export function effectsField(name: string, more?: More): Field {
  return someOf(name, "Its effects", EFFECT_OPTIONS, [0, 4], more);
}
