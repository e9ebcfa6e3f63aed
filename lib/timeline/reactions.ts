/** The reactions that a post can get. */
export const REACTIONS = {
  love: "Loved it",
  laugh: "Laughed",
  chill: "Shivered",
  tear: "Wept",
} as const;

export type Reaction = keyof typeof REACTIONS;

export const REACTION_KINDS = Object.keys(REACTIONS) as Reaction[];
