import type { Premise } from "@/lib/engine/introduction";

/** The part of a pitch that its GM writes, as plain text. */
export interface PitchWords extends Premise {
  /** Follows the table's time for a turn, which the pitch always gives. */
  pace: string;
  /** Follows the names of those who are in, which the pitch always gives. */
  people: string;
}

/** The most characters in each part. It is apart from the schema, so that a form needs no Zod. */
export const MAX_PITCH_PART = 800;

export const USUAL_PACE = "A few lines are enough, whenever it suits you.";
