import type { AdvanceKind, Perk, Target } from "@/lib/rulesets/monsterhearts/skins/schema";

export const ADVANCE_NAME: Record<AdvanceKind, string> = {
  stat: "Add 1 to a stat",
  "own-move": "Another move of this Skin",
  "other-move": "A move of another Skin",
  gang: "Join a gang",
};

export const TARGET_NAME: Record<Target, string> = {
  anyone: "One other character",
  npc: "One NPC",
  optional: "One other character, or nobody",
  listeners: "Any number of listeners",
  none: "Nobody",
};

export const WHEN_NAME: Record<Extract<Perk, { kind: "bonus" }>["when"], string> = {
  always: "always",
  harmed: "while you have harm",
  darkest: "while you are your Darkest Self",
  conditioned: "while you have a Condition",
};
