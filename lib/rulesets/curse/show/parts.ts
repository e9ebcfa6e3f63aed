import { capText } from "../core/caps";
import { ATTRIBUTE_NAME, SUIT, SUIT_NAME } from "../core/cards";
import type { Attribute } from "../core/cards";
import type { Cap } from "../core/state";
import type { CapView, SuitView } from "../view";

export function suitView(attribute: Attribute): SuitView {
  return {
    attribute,
    name: ATTRIBUTE_NAME[attribute],
    suit: SUIT[attribute],
    suitName: SUIT_NAME[attribute],
  };
}

export function capView(cap: Cap): CapView {
  const { id, attribute, max, circumstance, voluntary } = cap;
  return { id, attribute, max, circumstance, voluntary, text: capText(cap) };
}
