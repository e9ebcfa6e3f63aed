import type { Guide } from "@/lib/engine/guide";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { Scripts } from "@/lib/engine/script";
import type { Starter } from "@/lib/engine/starter";
import { curse } from "./curse";
import { curseScripts } from "./curse/scripts";
import { curseGuide } from "./curse/scripts/guided";
import { curseStarters } from "./curse/starters";
import { monsterhearts } from "./monsterhearts";
import { monsterheartsGuide } from "./monsterhearts/guided";
import { practice } from "./monsterhearts/practice";
import { monsterheartsStarters } from "./monsterhearts/starters";

export const rulesets: Ruleset[] = [curse, monsterhearts];

export function findRuleset(id: string): Ruleset | undefined {
  return rulesets.find((ruleset) => ruleset.id === id);
}

const scripts = new Map<string, Scripts>([
  [curse.id, curseScripts],
  [monsterhearts.id, { practice }],
]);

export function findScripts(rulesetId: string): Scripts | undefined {
  return scripts.get(rulesetId);
}

const starters = new Map<string, Starter[]>([
  [curse.id, curseStarters],
  [monsterhearts.id, monsterheartsStarters],
]);

export function startersOf(rulesetId: string): Starter[] {
  return starters.get(rulesetId) ?? [];
}

export function findStarter(rulesetId: string, id: unknown): Starter | undefined {
  return startersOf(rulesetId).find((starter) => starter.id === id);
}

const guides = new Map<string, Guide>([
  [curse.id, curseGuide],
  [monsterhearts.id, monsterheartsGuide],
]);

export function findGuide(rulesetId: string): Guide | undefined {
  return guides.get(rulesetId);
}
