import { line, oneOf, option } from "@/lib/engine/fields";
import { quoted } from "@/lib/engine/labels";
import { say } from "@/lib/engine/phrase";
import { byPc } from "../core/handlers";
import { offer } from "../core/offers";
import { refuse, type MhRefusal } from "../core/refusals";
import type { Character, Pc } from "../core/state";
import type { SheetContext } from "./events";
import type { SheetHandlers, SheetOffer } from "./moves";

const RULE = "condition.clear";
export const MAX_CONDITIONS = 12;

/** Finds a Condition whatever its case, and returns it as it is spelt on the sheet. */
export function findCondition({ conditions }: Character, name: string): string | undefined {
  return conditions.find((it) => it.toLowerCase() === name.toLowerCase());
}

/** Whether the character has room for a Condition, and does not already have the one named. */
export function canTake(character: Character, name?: string): boolean {
  return character.conditions.length < MAX_CONDITIONS && !(name && findCondition(character, name));
}

export function whyNotCondition(character: Character, name: string): MhRefusal | undefined {
  if (name === "") return refuse("no-condition", "Name the Condition.", RULE);
  if (canTake(character, name)) return;
  const who = { character: character.id };
  const says = findCondition(character, name)
    ? say`${who} already has the Condition ${quoted(name)}. Name another.`
    : say`${who} has ${MAX_CONDITIONS} Conditions, and no room for more.`;
  return refuse("has-condition", says, RULE);
}

export function giveCondition(
  context: SheetContext,
  character: Character,
  condition: string,
): void {
  if (!canTake(character, condition)) return;
  context.record({ type: "condition-gained", character: character.id, condition });
}

export const conditionHandlers = {
  "shed-condition": byPc((context, { condition, how }, pc) => {
    if (!pc.conditions.includes(condition)) {
      return refuse("no-condition", `You don't have the Condition ${quoted(condition)}.`, RULE);
    }
    context.record({ type: "condition-cleared", character: pc.id, condition, how });
  }),
} satisfies SheetHandlers;

const HOW = line("how", "What do you do about it?", { hint: ["The MC can put it back."] });

export function conditionOffers({ conditions }: Pc): SheetOffer[] {
  const [condition] = conditions;
  if (!condition) return [];
  const options = conditions.map((name) => option(name, name));
  return [
    offer(
      "sheet:conditions",
      "Deal with a Condition",
      RULE,
      { type: "shed-condition", condition, how: "faces it" },
      [oneOf("condition", "Which?", options), HOW],
      { narration: "Show it." },
    ),
  ];
}
