import type { Entry } from "@/lib/engine/entry";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { Play } from "@/lib/engine/step";
import { isTableMove } from "@/lib/engine/table-moves";
import { auditOf } from "./audits";
import { brief, throughJsonb } from "./data";
import { expectSame, Failure } from "./failure";

/** How often each type of move and of event was played, by type. */
export interface TypeCounts {
  moves: Map<string, number>;
  events: Map<string, number>;
}

function countType(counts: Map<string, number>, type: string, listed: readonly string[]): void {
  const count = counts.get(type) ?? 0;
  if (count === 0 && !listed.includes(type)) {
    throw new Failure("types", `"${type}" was played, but the ruleset's audit does not list it.`);
  }
  counts.set(type, count + 1);
}

/** What a template string prints when it is given a missing value or an object. */
const BAD_INTERPOLATION = /\bundefined\b|\bNaN\b|\[object /;

function isReadable({ says }: Entry): boolean {
  return (
    says.length > 0 &&
    says.every((word) => typeof word !== "string" || !BAD_INTERPOLATION.test(word))
  );
}

export function checkEntries(ruleset: Ruleset, plays: Play[], counts: TypeCounts): void {
  for (const { move, events } of plays) {
    if (!isTableMove(move)) countType(counts.moves, move.type, auditOf(ruleset).moveTypes);
    for (const event of events) {
      countType(counts.events, event.type, auditOf(ruleset).eventTypes);
      const entries = ruleset.describe(event);
      const unreadable = entries.find((entry) => !isReadable(entry));
      if (unreadable) {
        throw new Failure("entries", `"${event.type}" is described as ${brief(unreadable.says)}.`);
      }
      const again = ruleset.describe(throughJsonb(event));
      expectSame("entries", `A stored "${event.type}" is described differently`, entries, again);
    }
  }
}
