import type { Audit, Ruleset } from "@/lib/engine/ruleset";
import { audit as curse } from "./curse";
import { audit as monsterhearts } from "./monsterhearts";

/** Kept apart from their rulesets, so that the production build leaves them out. */
const audits: Record<string, Audit<unknown>> = { curse, monsterhearts };

/** A ruleset's own audit, or else the one listed here. */
export function auditOf(ruleset: Ruleset): Audit<unknown> {
  const audit = ruleset.audit ?? audits[ruleset.id];
  if (audit) return audit;
  throw new Error(
    `The ruleset "${ruleset.id}" has no audit. Add one to scripts/simulator/audits/index.ts.`,
  );
}
