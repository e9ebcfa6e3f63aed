export const MAX_BONUS = 5;

export const MAX_FORWARDS = 9;

export const DEADLY_HARM = 4;
export const ADVANCE_COST = 5;

export type Band = "miss" | "mixed" | "strong";

export const BAND_NAME: Record<Band, string> = {
  miss: "a miss",
  mixed: "a mixed hit",
  strong: "a strong hit",
};
