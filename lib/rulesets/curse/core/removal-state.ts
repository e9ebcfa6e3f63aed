import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { Attribute, Card } from "./cards";

/** Either side of the essential choice, and also the two stances in a Removal Challenge. */
export type Side = "candle" | "curse";

/** The four conditions, in the order that safe defaults prefer them. */
export const CONDITIONS = ["succeed-stay", "fail-stay", "succeed-leave", "fail-leave"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CONDITION_NAME: Record<Condition, string> = {
  "succeed-stay": "Succeed/Stay",
  "fail-stay": "Fail/Stay",
  "succeed-leave": "Succeed/Leave",
  "fail-leave": "Fail/Leave",
};

export function stays(condition: Condition): boolean {
  return condition.endsWith("stay");
}

export function succeeds(condition: Condition): boolean {
  return condition.startsWith("succeed");
}

export interface Involved {
  seat: SeatId;
  character: CharacterId;
  stance: Side | null;
  /** The Scopes claimed for extra draws. */
  scopes: string[];
  struck: string[];
}

export interface OwnCard {
  from: "bank" | "active";
  card: Card;
}

export type BidCard = OwnCard | { from: "table"; card: "red-joker" };

/**
 * A card that a player offers for one suit. It stays where it is until the reveal. (The game says
 * "offer", but in the code an offer is a move that a seat may make.)
 */
export type Bid = BidCard & { seat: SeatId; attribute: Attribute };

/** The cards that the two sides played in one suit, and who won it. */
export interface Contest {
  attribute: Attribute;
  players: (Bid & { value: number }) | null;
  gm: Card | null;
  /** The seat that sets this suit's condition and narrates its outcomes. */
  winner: SeatId;
}

export type SettledContest = Contest & { condition: Condition };

export interface Resolution {
  suits: SettledContest[];
  deck: Card[];
  /** Removed and unkept cards. */
  out: Card[];
}

export interface Hand {
  seat: SeatId;
  /** The cards drawn. Once the player keeps one, only that card. */
  cards: Card[];
  /** Whether the essential choice was still to make when the cards were drawn. */
  mayCurse: boolean;
  swaps: number;
  accepted: { curse: boolean; byDefault: boolean } | null;
}

export interface Trade {
  id: string;
  from: SeatId;
  to: SeatId;
}

export interface SuitsStep {
  name: "suits";
  hand: Card[];
  sealed: Card[] | null;
  /** Oldest first: the earlier of two equal bids wins. */
  bids: Bid[];
  /** The players' cards are sealed once every involved seat is in this list. */
  ready: SeatId[];
  /** A seat is added each time that it stops being ready, which gives its next turn a new id. */
  lapses: SeatId[];
}

export interface ConditionsStep {
  name: "conditions";
  settled: SettledContest[];
  /** In picking order. */
  waiting: Contest[];
}

export interface DeckStep extends Resolution {
  name: "deck";
  owed: { seat: SeatId; cards: number }[];
  /** Set once a claim of Scopes has changed in this step. */
  newClaims?: boolean;
}

export interface SpendStep extends Resolution {
  name: "spend";
  /** The GM has the odd rounds and the players the even ones. */
  round: number;
  waiting: SeatId[];
  /** Whether anyone has paid in this round. */
  paid: boolean;
  /** Whether there are claims of Scopes that the GM is owed a turn to judge. */
  newClaims: boolean;
}

export interface DrawStep extends Resolution {
  name: "draw";
  hands: Hand[];
  trades: Trade[];
}

export type RemovalStep = SuitsStep | ConditionsStep | DeckStep | SpendStep | DrawStep;

/** One seat's answers to the decisions still to come. "ask" leaves a decision to the seat. */
export interface Orders {
  /**
   * For the suits: "best" bids the seat's highest cards, and "offered" keeps its present bids. With
   * "buy" the GM first draws more, where that may win a suit.
   */
  cards: "ask" | "best" | "offered" | "buy";
  /** All four conditions, most wanted first. */
  prefer: Condition[];
  /** "best" takes the most wanted one left. "fitted" weighs the suits that the players hold. */
  conditions: "ask" | "best" | "fixed" | "fitted";
  fixed: Record<Attribute, Condition> | null;
  give: "ask" | "best" | "named";
  named: string[];
  /** The most points to spend in this Challenge; `null` asks. */
  spend: number | null;
  accept: Condition[];
  /** Holds off accepting while another player faces a Leave, so that a trade can be offered. */
  rescue?: boolean;
}

export const STOP_REASONS = ["condition-taken", "card-gone", "outcome-unwanted"] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export interface StandingOrders {
  seat: SeatId;
  orders: Orders;
  spent: number;
  stopped: StopReason | null;
}

/** How a Removal Challenge ended, kept so that its cards can be shown while it is narrated. */
export interface Aftermath {
  id: string;
  suits: SettledContest[];
  /** Each character's final card, in drawing order. */
  fates: { seat: SeatId; character: CharacterId; card: Card }[];
}

export interface Removal<Step extends RemovalStep = RemovalStep> {
  id: string;
  danger: string;
  /** In drawing order. */
  involved: Involved[];
  /** The ids of the caps that apply in this Challenge. */
  caps: string[];
  standing: StandingOrders[];
  step: Step;
}
