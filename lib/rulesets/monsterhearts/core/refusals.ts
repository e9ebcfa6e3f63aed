import { toPhrase, type Words } from "@/lib/engine/phrase";
import type { Refusal } from "@/lib/engine/ruleset";
import type { RuleName } from "./names";

export interface MhRefusal extends Refusal {
  rule: RuleName;
}

export function refuse(code: string, says: Words, rule: RuleName): MhRefusal {
  return { code, says: toPhrase(says), rule };
}

export const STALE = refuse(
  "stale",
  "That has already been settled. Look at the table again.",
  "table.seats",
);

export function noSuchCharacter(who: string, rule: RuleName): MhRefusal {
  return refuse("no-such-character", `Pick ${who} who is still in the story.`, rule);
}
