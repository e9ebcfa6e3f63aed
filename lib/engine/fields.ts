import type { Field, Json, Option } from "./offer";
import { toPhrase, type Phrase, type Words } from "./phrase";

export interface More {
  hint?: Phrase;
  when?: Field["when"];
  needs?: Field["needs"];
  folded?: boolean;
}

interface MoreForText extends More {
  optional?: boolean;
  placeholder?: string;
  pictures?: boolean;
  renames?: string;
  passage?: Extract<Field, { kind: "prose" }>["passage"];
  present?: Extract<Field, { kind: "prose" }>["present"];
  rewrites?: string;
}

export function option(value: Json, label: Words, note?: Words): Option {
  return note
    ? { value, label: toPhrase(label), note: toPhrase(note) }
    : { value, label: toPhrase(label) };
}

export function when(field: string, ...is: Json[]): { when: Field["when"] } {
  return { when: { field, is } };
}

export function oneOf(name: string, label: Words, options: Option[], more?: More): Field {
  return { kind: "one", name, label: toPhrase(label), options, ...more };
}

/** A choice that a form must not make for its user, such as a target. */
export function blankOneOf(name: string, label: Words, options: Option[], more?: More): Field {
  return { kind: "one", name, label: toPhrase(label), options, blank: true, ...more };
}

export function someOf(
  name: string,
  label: Words,
  options: Option[],
  [min, max]: [number, number],
  more?: More & { ordered?: boolean },
): Field {
  return { kind: "some", name, label: toPhrase(label), options, min, max, ...more };
}

/** Any number of the options, or no field at all when there are none. */
export function anyOf(name: string, label: Words, options: Option[], more?: More): Field[] {
  return options.length === 0 ? [] : [someOf(name, label, options, [0, options.length], more)];
}

export function numberIn(
  name: string,
  label: Words,
  [min, max]: [number, number],
  more?: More,
): Field {
  return { kind: "number", name, label: toPhrase(label), min, max, ...more };
}

export function line(name: string, label: Words, more?: MoreForText): Field {
  return { kind: "label", name, label: toPhrase(label), ...more };
}

export function prose(name: string, label: Words, more?: MoreForText): Field {
  return { kind: "prose", name, label: toPhrase(label), ...more };
}

export function flag(name: string, label: Words, more?: More): Field {
  return { kind: "flag", name, label: toPhrase(label), ...more };
}
