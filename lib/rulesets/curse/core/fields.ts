import { option } from "@/lib/engine/fields";
import type { Option } from "@/lib/engine/offer";
import type { Words } from "@/lib/engine/phrase";
import { ATTRIBUTE_NAME, ATTRIBUTES, KING, pieceOf, shown, SUIT, valueName } from "./cards";
import type { AnyCard, Attribute } from "./cards";

/** An option that is drawn as a card. Without a caption, it is labelled with the card itself. */
export function cardOption(value: string, card: AnyCard, caption?: Words, note?: Words): Option {
  return { ...option(value, caption ?? [shown(card)], note), piece: pieceOf(card) };
}

export function attributeOptions(attributes: readonly Attribute[] = ATTRIBUTES): Option[] {
  return attributes.map((one) => option(one, `${ATTRIBUTE_NAME[one]} ${SUIT[one]}`));
}

/** An option for each card value from 2 to K. */
export function valueOptions(): Option[] {
  return Array.from({ length: KING - 1 }, (_, index) => option(index + 2, valueName(index + 2)));
}

/** An item that a player can pick, with the value that identifies it in a move. */
export interface Named<Item> {
  value: string;
  item: Item;
}

/**
 * Gives each item a value made from its name, which unlike an index survives a change to the list.
 * A second copy is "K♥#2".
 */
export function named<Item>(items: readonly Item[], nameOf: (item: Item) => string): Named<Item>[] {
  const copies = new Map<string, number>();
  return items.map((item) => {
    const name = nameOf(item);
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    return { value: copy === 1 ? name : `${name}#${copy}`, item };
  });
}

/**
 * The items that `values` identify, in their offered order. `null` if a value is unknown or
 * repeated.
 */
export function chosen<Item>(offered: Named<Item>[], values: readonly string[]): Item[] | null {
  const items = offered.filter(({ value }) => values.includes(value)).map(({ item }) => item);
  return items.length === values.length ? items : null;
}

/** Whether `values` are distinct, and all on offer. */
export function allAmong(offered: readonly string[], values: readonly string[]): boolean {
  return new Set(values).size === values.length && values.every((one) => offered.includes(one));
}
