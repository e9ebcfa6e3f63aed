import { toPhrase } from "@/lib/engine/phrase";
import type { Words } from "@/lib/engine/phrase";
import type { Refusal } from "@/lib/engine/ruleset";
import type { RuleName } from "./names";

export interface CurseRefusal extends Refusal {
  rule?: RuleName;
}

export function refuse(code: string, says: Words, rule?: RuleName): CurseRefusal {
  return { code, says: toPhrase(says), ...(rule && { rule }) };
}

/** Refuses a move that answers a turn which is not open, as a page left open would send. */
export function stale(): CurseRefusal {
  return refuse(
    "stale",
    "That decision isn't open to you now: it may have been settled already. Look at the table again.",
  );
}

export function notInPlay(): CurseRefusal {
  return refuse("not-in-play", "That character is no longer in play.", "character.replace");
}
