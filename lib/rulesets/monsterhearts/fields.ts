import { option, someOf, type More } from "@/lib/engine/fields";
import type { Field, Option } from "@/lib/engine/offer";
import { toPhrase, type Words } from "@/lib/engine/phrase";
import type { CharacterId } from "@/lib/engine/seats";
import type { SentMove } from "./moves";
import type { Effect } from "./skins/schema";
import type { MhOffer } from "./table";
import { ANYONE, effectText, fillIn } from "./wording";

export * from "@/lib/engine/fields";

export const NOBODY = option(null, "Nobody");

export function people(characters: readonly { id: CharacterId }[]): Option[] {
  return characters.map(({ id }) => ({ value: id, label: [{ character: id }] }));
}

/** An offer, of the type of its example. If that names a turn, the offer answers it. */
export function offer(
  subject: string,
  action: Words,
  rule: string,
  example: SentMove,
  fields: Field[] = [],
  more?: Partial<MhOffer>,
): MhOffer {
  const turnId = "turn" in example ? example.turn : undefined;
  const { type } = example;
  return { type, subject, turnId, action: toPhrase(action), rule, fields, example, ...more };
}

/** The way out of a turn that can wait. */
export function putOff(turn: string, action: string, rule: string): MhOffer {
  return offer(turn, action, rule, { type: "put-off", turn });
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

/** For a move written at the table, where a Skin editor would be too much. */
export function effectsField(name: string, more?: More): Field {
  return someOf(name, "Its effects", EFFECT_OPTIONS, [0, 4], more);
}
