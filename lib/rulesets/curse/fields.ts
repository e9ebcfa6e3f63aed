import type { Field, Json, Option } from "@/lib/engine/offer";
import type { Phrase } from "@/lib/engine/phrase";
import { ATTRIBUTE_NAME, ATTRIBUTES, KING, pieceOf, shown, SUIT, valueName } from "./cards";
import type { AnyCard, Attribute } from "./cards";

type Words = string | Phrase;
type Extras = Pick<Field, "hint" | "when" | "folded">;

function phrase(words: Words): Phrase {
  return typeof words === "string" ? [words] : words;
}

export function option(value: Json, label: Words, note?: Words): Option {
  return { value, label: phrase(label), ...(note && { note: phrase(note) }) };
}

/** An option that is drawn as a card. Without a caption, it is labelled with the card itself. */
export function cardOption(value: string, card: AnyCard, caption?: Words, note?: Words): Option {
  return { ...option(value, caption ?? [shown(card)], note), piece: pieceOf(card) };
}

export function attributeOptions(attributes: readonly Attribute[] = ATTRIBUTES): Option[] {
  return attributes.map((one) => option(one, `${ATTRIBUTE_NAME[one]} ${SUIT[one]}`));
}

/** 2 to K. */
export function valueOptions(): Option[] {
  return Array.from({ length: KING - 1 }, (_, index) => option(index + 2, valueName(index + 2)));
}

export function oneOf(name: string, label: Words, options: Option[], extras?: Extras): Field {
  return { kind: "one", name, label: phrase(label), options, ...extras };
}

export function someOf(
  name: string,
  label: Words,
  options: Option[],
  bounds: { min: number; max: number; ordered?: boolean } & Extras,
): Field {
  return { kind: "some", name, label: phrase(label), options, ...bounds };
}

/** Any number of the options, or no field at all when there are none. */
export function anyOf(name: string, label: Words, options: Option[], extras?: Extras): Field[] {
  if (options.length === 0) return [];
  return [someOf(name, label, options, { min: 0, max: options.length, ...extras })];
}

export function flag(name: string, label: Words, extras?: Extras): Field {
  return { kind: "flag", name, label: phrase(label), ...extras };
}

export function number(name: string, label: Words, min: number, max: number): Field {
  return { kind: "number", name, label: phrase(label), min, max };
}

export function line(name: string, label: Words, placeholder: string, extras?: Extras): Field {
  return { kind: "label", name, label: phrase(label), placeholder, ...extras };
}

export function text(name: string, label: Words, extras?: Extras & { optional?: boolean }): Field {
  return { kind: "prose", name, label: phrase(label), ...extras };
}

/** Something on offer, under the value that a move names it by. */
export interface Named<Item> {
  value: string;
  item: Item;
}

/** Names items by what they are, not where they lie. A second copy is "K♥#2". */
export function named<Item>(items: readonly Item[], nameOf: (item: Item) => string): Named<Item>[] {
  const copies = new Map<string, number>();
  return items.map((item) => {
    const name = nameOf(item);
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    return { value: copy === 1 ? name : `${name}#${copy}`, item };
  });
}

/** The items that `values` name, in their offered order; `null` if one is absent or repeated. */
export function chosen<Item>(offered: Named<Item>[], values: readonly string[]): Item[] | null {
  const items = offered.filter(({ value }) => values.includes(value)).map(({ item }) => item);
  return items.length === values.length ? items : null;
}

/** Whether `values` are distinct, and all on offer. */
export function allAmong(offered: readonly string[], values: readonly string[]): boolean {
  return new Set(values).size === values.length && values.every((one) => offered.includes(one));
}
