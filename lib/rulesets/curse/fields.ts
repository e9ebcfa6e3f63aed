import * as build from "@/lib/engine/fields";
import { option, type More } from "@/lib/engine/fields";
import type { Field, Option } from "@/lib/engine/offer";
import type { Words } from "@/lib/engine/phrase";
import { ATTRIBUTE_NAME, ATTRIBUTES, KING, pieceOf, shown, SUIT, valueName } from "./cards";
import type { AnyCard, Attribute } from "./cards";

export { anyOf, flag, oneOf, option, prose as text } from "@/lib/engine/fields";

// These three take their arguments as they were released, and not as the engine's do.

export function someOf(
  name: string,
  label: Words,
  options: Option[],
  { min, max, ...more }: { min: number; max: number; ordered?: boolean } & More,
): Field {
  return build.someOf(name, label, options, [min, max], more);
}

export function number(name: string, label: Words, min: number, max: number): Field {
  return build.numberIn(name, label, [min, max]);
}

export function line(name: string, label: Words, placeholder: string, more?: More): Field {
  return build.line(name, label, { placeholder, ...more });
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
