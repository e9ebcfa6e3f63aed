/** The part of a game's pitch that is about its story, as plain text. */
export interface Premise {
  setting: string;
  tone: string;
  /** What a player should know before agreeing: "Your character will probably die." */
  expect: string;
}

/** One of the cards that a newcomer reads before making a character. Keep it under 90 words. */
export interface PrimerCard {
  title: string;
  /** Each is a short paragraph, or a question with its answer. */
  lines: { asks?: string; says: string }[];
}

/** How a ruleset introduces itself to someone who has never heard of it. */
export interface Introduction {
  /** What a game's pitch says until its GM changes it. */
  premise: Premise;
  primer: PrimerCard[];
}
