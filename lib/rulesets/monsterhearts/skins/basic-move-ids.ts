export const BASIC_MOVE_IDS = [
  "turn-on",
  "manipulate",
  "shut-down",
  "hold-steady",
  "lash-out",
  "run-away",
  "gaze",
] as const;

export type BasicMoveId = (typeof BASIC_MOVE_IDS)[number];
