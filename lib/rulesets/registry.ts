import type { Ruleset } from "@/lib/engine/ruleset";
import { curse } from "./curse";

export const rulesets: Ruleset[] = [curse];

export function findRuleset(id: string): Ruleset | undefined {
  return rulesets.find((ruleset) => ruleset.id === id);
}
