import type { Entry } from "@/lib/engine/entry";
import { say, type Phrase } from "@/lib/engine/phrase";
import type { RuleName } from "./names";
import { passageKey } from "./passages";

export interface MhEntry extends Entry {
  rule?: RuleName;
}

function entryOfWeight(weight: Entry["weight"]) {
  return (says: Phrase, rule?: RuleName, more?: Partial<MhEntry>): MhEntry[] => [
    { audience: "table", weight, says, rule, ...more },
  ];
}

export const mechanic = entryOfWeight("mechanic");
export const outcome = entryOfWeight("outcome");
export const beat = entryOfWeight("beat");

/** Describes an event that the timeline does not mention. */
export function silent(): MhEntry[] {
  return [];
}

/** Shows the MC their private notes on an NPC. */

export function notesEntry(character: string): MhEntry[] {
  return mechanic(say`Your notes on ${{ character }}:`, "npc.roster", {
    audience: "gm",
    passage: passageKey("notes", character),
  });
}
