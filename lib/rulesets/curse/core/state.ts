import type { CastMember } from "@/lib/engine/ruleset";
import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { AnyCard, Attribute, Card, Joker } from "./cards";
import type { Challenge, Verdict } from "./challenge-state";
import type { CurseOptions } from "./options";
import type { Aftermath, Condition, Orders, Removal, Side } from "./removal-state";

/** A character, and the seat that plays them. */
export interface Who {
  seat: SeatId;
  character: CharacterId;
}

export const QUESTIONS = ["where", "happened", "keep", "break", "goal"] as const;
export type QuestionKey = (typeof QUESTIONS)[number];

export interface Question {
  /** Each player's latest proposal, by its passage key. */
  proposals: { seat: SeatId; passage: string }[];
  answer: string | null;
}

/** A deck is not kept shuffled: each card is picked at random when it is drawn. */
export interface Deck<Discard = Card> {
  unseen: AnyCard[];
  discards: Discard[];
}

export interface Pile {
  /** `null` while the pile is Exhausted, or while its top card is in play. */
  active: Card | null;
  /** From the top down. */
  faceDown: AnyCard[];
}

export interface Cap {
  id: string;
  attribute: Attribute;
  max: number;
  circumstance: string;
  voluntary: boolean;
}

/**
 * What a player chooses when making a character. In the state and in events, an Opener's lost
 * Humanity is already taken off.
 */
export interface Build {
  ratings: Record<Attribute, number>;
  opener: boolean;
  scopes: string[];
}

export interface Character extends Build {
  id: CharacterId;
  piles: Record<Attribute, Pile>;
  bank: Card[];
  caps: Cap[];
  inBetween: boolean;
  /** While the player consents to being written out, the id of that consent. */
  consent: string | null;
}

export interface Player {
  seat: SeatId;
  retired: boolean;
  quiet: boolean;
  character: Character | null;
  /** How many characters this seat has had. */
  lives: number;
  memory: number;
  wick: number;
  choice: Side | null;
  /** The ids of red Jokers that turned up and are still undecided, oldest first. */
  jokers: string[];
  meditated: boolean;
  lastOrders: Orders | null;
  /** Set from their character's death until they are asked for the next, or make one. */
  farewell?: Farewell;
}

export interface Farewell {
  character: CharacterId;
  /** The Removal Challenge that the character was lost in, if any. */
  thread: string | null;
  hasSpoken: boolean;
  /** Who they were and how they went, for the screen. */
  scopes?: string[];
  condition?: Condition;
}

/** A player who has a character in play. */
export type Playing = Player & { character: Character };

/** Where a Joker came from, and returns to once spent: the suit decks or the GM's deck. */
export type JokerHome = "suits" | "gm";

export interface Gateway {
  id: string;
  opener: { who: "character"; character: CharacterId } | { who: "stranger" } | { who: "him" };
  place: string;
}

export type NarrationTopic =
  /** Older logs have no verdict. Results with the same `group` are told together. */
  | { of: "challenge"; thread: string; verdict?: Verdict; group?: string }
  | { of: "removal"; thread: string; condition: Condition }
  | { of: "mishap"; attribute: Attribute }
  | { of: "entrance" };

/** An open turn to narrate something. The story does not wait for it. */
export interface Narration {
  id: string;
  seat: SeatId;
  character: CharacterId;
  telling: NarrationTopic;
}

/**
 * A turn that asks a seat for something that it may also do unasked. Putting the request off closes
 * the turn, and the moves stay on offer.
 */
export interface Request {
  id: string;
  seat: SeatId;
  kind: "questions" | "character" | "choice" | "candle" | "danger" | "absent" | "ending";
}

export interface Member extends CastMember {
  /** 1 for the first to fall, and so on. Deaths in older logs have no number. */
  nth?: number;
  /** The key of the thread in which they are remembered. Older logs record none. */
  conversation?: string;
}

export type Ending = "achieved" | "failed";

export interface CurseState {
  options: CurseOptions;
  phase: "setup" | "play" | "over";
  /** Set from the start of play until the first scene opens. */
  awaitsScene?: true;
  ending: Ending | null;
  session: number;
  /**
   * The counter behind `MoveContext.nextId`. Only events that the whole table sees may advance it,
   * or a gap in the ids would give a secret away.
   */
  serial: number;
  /** The empty string until the first seat is added. */
  gm: SeatId;
  gmLastOrders: Orders | null;
  players: Player[];
  cast: Member[];
  questions: Record<QuestionKey, Question>;
  decks: Record<Attribute, Deck>;
  gmDeck: Deck<AnyCard>;
  aces: Card[];
  jokers: {
    /** Red Jokers that any player may use. */
    table: JokerHome[];
    /** Black Jokers that the GM holds. */
    gm: JokerHome[];
    /** The suit decks' Jokers that are spent, or not yet dealt. */
    out: Joker[];
  };
  pool: number;
  threshold: Card | null;
  /**
   * Set from when He notices until the GM answers, and secret from the players. `during` is the
   * Challenge, if any, that must end before the GM can answer.
   */
  notice: { during: string | null } | null;
  noticesAnswered: number;
  strain: { increase: number; mustPropose: boolean };
  gateways: Gateway[];
  challenges: Challenge[];
  removal: Removal | null;
  /** Of the latest Removal Challenge to be resolved. Older logs record none. */
  aftermath?: Aftermath;
  narrations: Narration[];
  requests: Request[];
  /** Whether the GM has been told that the Banks are full, since they last filled. */
  dangerPrompted?: boolean;
}
