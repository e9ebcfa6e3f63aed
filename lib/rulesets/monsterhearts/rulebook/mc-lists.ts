/** The MC's hard moves. Players never see these names. */
export const HARD_MOVES = {
  consequences: "Name the consequences, and ask",
  separate: "Split them up",
  together: "Bring them together",
  elsewhere: "Reveal trouble elsewhere",
  future: "Reveal trouble to come",
  harm: "Deal harm",
  price: "Exact a price",
  worst: "Assume the worst",
  reverse: "Turn their move on them",
  secret: "Let a secret reach bad hands",
  string: "Take a String",
  darkest: "Trigger the Darkest Self",
  foreshadow: "Foreshadow the supernatural",
} as const;

export type HardMove = keyof typeof HARD_MOVES;

/**
 * A Threat has one craving, one offering and one capacity. Each maps to what the Threat then does.
 */
export const CRAVINGS = {
  intimacy: "isolate them",
  notoriety: "provoke them",
  ownership: "guard what it covets",
  transcendence: "recruit others for wrongdoing",
} as const;

export const OFFERINGS = {
  sex: "get them alone, and ask for promises",
  power: "lavish gifts on them",
  inclusion: "show them what they are missing",
  support: "rescue them just in time",
} as const;

export const CAPACITIES = {
  "sudden violence": "kill someone they love",
  "cold betrayal": "turn their friends",
  "calculated sacrifice": "take a wound to give a worse one",
} as const;

/** What the MC adds to an NPC's action. Each completes a sentence that starts with their name. */
export const UPSIDES = {
  support: "wins new support",
  protection: "is better protected than before",
  "set-up": "is well placed for what comes next",
} as const;

export const DOWNSIDES = {
  alienated: "alienates their allies",
  exposed: "is left exposed",
  spent: "is worn out, with no way out",
} as const;

export const TWISTS = { ...UPSIDES, ...DOWNSIDES };
export type Twist = keyof typeof TWISTS;

/** Why an NPC's action is at an Advantage (1) or a Disadvantage (−1). */
export const EDGES = {
  condition: { worth: 1, label: "Uses a Condition of the target's" },
  string: { worth: 1, label: "Spends a String on the target" },
  bonus: { worth: 1, label: "Would get +1" },
  hindered: { worth: -1, label: "Is hindered by a Condition" },
  penalty: { worth: -1, label: "Would get −1" },
} as const;

export type Edge = keyof typeof EDGES;

export const CHART_COLUMNS = 4;
export const CHART_DESKS = 16;

export function keysOf<Key extends string>(list: Record<Key, unknown>): [Key, ...Key[]] {
  return Object.keys(list) as [Key, ...Key[]];
}
