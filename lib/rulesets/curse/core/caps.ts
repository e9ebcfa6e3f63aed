import { option } from "@/lib/engine/fields";
import type { Option } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { ATTRIBUTE_NAME, attributeOf, valueName, valueOf } from "./cards";
import type { Card } from "./cards";
import type { Cap, Character } from "./state";

export function capText({ attribute, max, circumstance }: Cap): string {
  return `${ATTRIBUTE_NAME[attribute]} counts at most ${valueName(max)}: ${circumstance}`;
}

export function capOptions(characters: Character[]): Option[] {
  return characters.flatMap(({ id, caps }) =>
    caps.map((cap) => option(cap.id, say`${{ character: id }}'s ${capText(cap)}`)),
  );
}

export function capIds(characters: Character[]): string[] {
  return characters.flatMap(({ caps }) => caps.map(({ id }) => id));
}

/** The value of a card from a pile, lowered by those caps whose ids are in `touching`. */
export function cappedValue(character: Character, card: Card, touching: string[]): number {
  const caps = character.caps.filter(
    ({ id, attribute }) => touching.includes(id) && attribute === attributeOf(card),
  );
  return Math.min(valueOf(card), ...caps.map(({ max }) => max));
}
