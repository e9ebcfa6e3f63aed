import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { Attribute, Card } from "../cards";

/** What the rules do with the result, beyond the story. */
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
}

export interface Terms {
  /** `null` makes it an effort Challenge. */
  difficulty: number | null;
  hidden: boolean;
  needsScope: boolean;
  ruledOut: string[];
  /** The ids of the caps that touch it. */
  caps: string[];
  /** The ids of the voluntary caps that were already taken when the GM called it. */
  earningCaps: string[];
  calledBy: "gm" | "player";
  /** The passage keys of what the GM wrote beforehand. */
  success: string | null;
  failure: string | null;
}

export interface PlayedCard {
  card: Card;
  /** After caps. */
  value: number;
  /** What it would count but for the voluntary caps that can earn. */
  unbound: number;
}

/** A Scope's extra card: from under the Challenge's own pile, or off the top of another. */
export interface Push {
  attribute: Attribute;
  reason: string;
}

export type Result = "success" | "failure" | "effort";

export type ChallengeStep =
  | { name: "proposed" }
  | { name: "attempt" }
  /** Without a `push`, the Scope is the one that the GM demanded for the attempt. */
  | { name: "claim"; scope: string; push: Push | null }
  | { name: "short" }
  | { name: "keep"; result: Result }
  | { name: "discard"; result: Result };

export interface Challenge extends Attempt {
  /** While it is only proposed, these are a suggestion. */
  terms: Terms;
  step: ChallengeStep;
  /** Counts its decisions, so that each has a turn id of its own. */
  round: number;
  played: PlayedCard[];
  usedScopes: string[];
  allowedScopes: string[];
}
