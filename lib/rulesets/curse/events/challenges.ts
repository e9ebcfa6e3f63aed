import type { CharacterId } from "@/lib/engine/seats";
import type { Attribute, Card } from "../cards";
import type { Attempt, ChallengeStep, PlayedCard, Push, Result, Terms } from "../challenge/state";
import type { Who } from "./story";

/** Which Challenge, and whose. */
export interface In extends Who {
  id: string;
}

export type Closing = "settled" | "waved" | "conceded" | "cancelled";

export type ChallengeEvent =
  | { type: "group-challenged"; characters: CharacterId[] }
  | { type: "challenge-proposed"; attempt: Attempt; terms: Terms }
  | { type: "challenge-called"; attempt: Attempt; terms: Terms }
  | ({ type: "proposal-rated"; attribute: Attribute; terms: Terms } & In)
  | ({ type: "caps-applied"; caps: string[] } & In)
  | { type: "step-reached"; id: string; step: ChallengeStep }
  | ({ type: "scope-claimed"; scope: string; push: Push | null } & In)
  | ({ type: "scope-judged"; scope: string; applies: boolean } & In)
  | ({ type: "card-played"; played: PlayedCard; scope: string | null; reason: string } & In & {
        /** Whether this is a Scope's extra card. */
        extra: boolean;
        total: number;
        difficulty: number | null;
      })
  | ({ type: "challenge-resolved"; task: string; result: Result; passage: string | null } & In)
  | ({ type: "cards-settled"; kept: Card[]; banked: Card[] } & In)
  | ({ type: "challenge-closed"; task: string; how: Closing } & In);
