import type { CharacterId } from "@/lib/engine/seats";
import type { Attribute, Card } from "../core/cards";
import type {
  Attempt,
  ChallengeStep,
  ExtraCard,
  PlayedCard,
  Result,
  Tally,
  Terms,
} from "../core/challenge-state";
import type { MoveContext, RecordedBy } from "../core/context";
import type { Who } from "../core/state";
import type { JokerContext } from "../jokers/events";

/** Identifies a Character Challenge, with the seat and the character that attempt it. */
export interface ChallengeRef extends Who {
  id: string;
}

export type Closing = "settled" | "waved" | "conceded" | "cancelled";

export type ChallengeEvent =
  /** `each` is the number of Challenges that were lined up for every character. */
  | { type: "group-challenged"; characters: CharacterId[]; each?: number }
  | { type: "challenge-proposed"; attempt: Attempt; terms: Terms }
  | { type: "challenge-called"; attempt: Attempt; terms: Terms }
  | ({ type: "proposal-rated"; attribute: Attribute; terms: Terms } & ChallengeRef)
  | ({ type: "caps-applied"; caps: string[] } & ChallengeRef)
  | { type: "step-reached"; id: string; step: ChallengeStep }
  | ({ type: "scope-claimed"; scope: string; push: ExtraCard | null } & ChallengeRef)
  | ({ type: "scope-judged"; scope: string; applies: boolean } & ChallengeRef)
  | ({
      type: "card-played";
      played: PlayedCard;
      scope: string | null;
      reason: string;
    } & ChallengeRef & {
        /** Whether this is a Scope's extra card. */
        extra: boolean;
        total: number;
        difficulty: number | null;
      })
  | ({
      type: "challenge-resolved";
      task: string;
      result: Result;
      /** Missing from older logs. */
      tally?: Tally;
      passage: string | null;
      /** Set if the result is told with its group's. */
      group?: string;
    } & ChallengeRef)
  | ({ type: "cards-settled"; kept: Card[]; banked: Card[] } & ChallengeRef)
  | ({ type: "bank-discarded"; cards: Card[] } & Who)
  | ({
      type: "challenge-closed";
      task: string;
      how: Closing;
      group?: string;
      /** How many lined-up Challenges will now never open. */
      dropped?: number;
    } & ChallengeRef);

export type ChallengeContext = MoveContext<ChallengeEvent | RecordedBy<JokerContext>>;
