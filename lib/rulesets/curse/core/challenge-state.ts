import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { Attribute, Card } from "./cards";

/**
 * What a Challenge is for. Every purpose but "act" has effects in the rules: see `applyPurpose`.
 */
export type Purpose =
  | { to: "act" }
  | { to: "meditate" }
  | { to: "open"; place: string }
  | { to: "close"; gateway: string; his: boolean }
  | { to: "navigate" };

/** Who attempts what. */
export interface Attempt {
  id: string;
  seat: SeatId;
  character: CharacterId;
  attribute: Attribute;
  task: string;
  purpose: Purpose;
  lineUp?: LineUp;
}

/** A Challenge that has been called, and opens when the one before it closes. */
export interface LinedUp {
  attribute: Attribute;
  task: string;
  terms: Terms;
}

/** A Challenge's place among those that the GM called together. */
export interface LineUp {
  /** The same for all of the call's Challenges, whoever attempts them. */
  group: string;
  /** 1 for a character's first. */
  nth: number;
  /** The id of the character's previous Challenge. */
  after?: string;
  rest: LinedUp[];
}

export interface Terms {
  /** `null` for an effort Challenge. */
  difficulty: number | null;
  hidden: boolean;
  needsScope: boolean;
  ruledOut: string[];
  /** The ids of the caps that apply in this Challenge. */
  caps: string[];
  /**
   * The ids of the voluntary caps taken before the GM called the Challenge. Only these can cost the
   * GM a Between point.
   */
  earningCaps: string[];
  calledBy: "gm" | "player";
  /** The passage keys of the narration that the GM wrote beforehand for each result. */
  success: string | null;
  failure: string | null;
}

export interface PlayedCard {
  card: Card;
  /** What the card counts after caps. */
  value: number;
  /** What the card would count without the `earningCaps`. */
  unbound: number;
}

/**
 * Where a Scope's extra card comes from: the next card of the Challenge's own pile, or another
 * Attribute's Active Card, which takes a reason.
 */
export interface ExtraCard {
  attribute: Attribute;
  reason: string;
}

export type Result = "success" | "failure" | "effort";

/** What was played against what. It is all public once a card is down. */
export interface Tally {
  cards: Card[];
  total: number;
  /** `null` for an effort. */
  difficulty: number | null;
}

/** How a Challenge went, kept for whoever narrates it. Nothing is played in one that is conceded. */
export interface Verdict {
  task: string;
  result: Result | "conceded";
  tally?: Tally;
}

export type ChallengeStep =
  | { name: "proposed" }
  | { name: "attempt" }
  /** The GM rules on a Scope. `push` is `null` if the GM demanded the Scope for the first card. */
  | { name: "claim"; scope: string; push: ExtraCard | null }
  | { name: "short" }
  | { name: "keep"; result: Result }
  | { name: "discard"; result: Result };

export interface Challenge extends Attempt {
  /** At the "proposed" step, the terms are only a suggestion to the GM. */
  terms: Terms;
  step: ChallengeStep;
  /** Goes up with each change of step, so that every decision has a turn id of its own. */
  round: number;
  played: PlayedCard[];
  usedScopes: string[];
  allowedScopes: string[];
}
