import type { Moment } from "@/lib/engine/entry";
import { findRuleset } from "@/lib/rulesets/registry";
import type { Fact } from "./fact";

/** The moment that a fact was stored with, or that its ruleset now sees in it. */
export function momentOf(
  ruleset: string,
  { moment, says, rule, weight }: Fact,
): Moment | undefined {
  if (moment || weight === "scene" || weight === "notice") return moment;
  return findRuleset(ruleset)?.momentOf?.({ says, rule, weight });
}
