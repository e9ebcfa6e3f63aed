import type { Piece } from "@/lib/engine/phrase";
import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { Side } from "../state";
import type { CapView, SuitView } from "../view";
import type { Condition, Orders, Stake } from "./state";

export interface ConditionView {
  key: Condition;
  /** "Succeed/Stay" */
  name: string;
  succeeds: boolean;
  stays: boolean;
}

/** Exact chances, from 0 to 1. With several draws the four conditions add up to more than 1. */
export interface Odds {
  /** How many cards the player would draw. */
  draws: number;
  /** That at least one of them has this condition, so that the player may keep it. */
  of: Record<Condition, number>;
  /** That at least one lets the character stay. */
  stay: number;
  /** That at least one succeeds. */
  succeed: number;
}

/** What one point would do to a player's odds. `null` where the rules don't allow the change. */
export interface SpendView extends SuitView {
  condition: ConditionView;
  added: Odds | null;
  removed: Odds | null;
}

export interface ProspectsView {
  seat: SeatId;
  character: CharacterId;
  now: Odds;
  spends: SpendView[];
}

export interface InvolvedView {
  seat: SeatId;
  character: CharacterId;
  /** `null` until declared. */
  stance: Side | null;
  /** The Scopes that bring an extra draw, and the claims that the GM struck. */
  scopes: string[];
  struck: string[];
}

export interface BidView {
  seat: SeatId;
  piece: Piece;
  from: Stake["from"];
  /** After caps; a Joker counts 15. */
  value: number;
}

/** One column of the sheet before the reveal. */
export interface SealedSuitView extends SuitView {
  /** For players only. The `leading` one is sealed when all are ready. */
  offers: (BidView & { leading: boolean })[];
  /** For the GM only, once sealed. */
  gm: Piece | null;
}

/** One column of the sheet after the reveal. */
export interface ContestView extends SuitView {
  players: BidView | null;
  gm: Piece | null;
  wonBy: "players" | "gm";
  /** Who sets its condition and narrates its outcomes. */
  winner: SeatId;
  /** Its place in the picking order, from 1. */
  pick: number;
  condition: ConditionView | null;
  /** Its cards in the Resolution Deck. */
  cards: Piece[];
}

export interface HandView {
  seat: SeatId;
  character: CharacterId;
  /** Only the kept card, once `kept`. */
  cards: { piece: Piece; condition: ConditionView }[];
  kept: boolean;
  accepted: boolean;
}

export interface ResolutionView {
  suits: ContestView[];
  deckSize: number;
  /** The viewer's own, if involved. */
  odds: ProspectsView | null;
  /** Everyone's, in drawing order: they follow from public cards. */
  prospects: ProspectsView[];
}

/** `suits` is always in the order Focus, Stability, Stamina, Humanity. */
export type RemovalStepView =
  | {
      name: "suits";
      suits: SealedSuitView[];
      ready: SeatId[];
      playersSealed: boolean;
      gmSealed: boolean;
      handSize: number;
      /** For the GM only. */
      hand: Piece[] | null;
    }
  | { name: "conditions"; suits: ContestView[]; free: ConditionView[] }
  | ({ name: "deck"; owed: { seat: SeatId; cards: number }[] } & ResolutionView)
  | ({ name: "spend"; side: "gm" | "players"; removed: Piece[] } & ResolutionView)
  | {
      name: "draw";
      suits: ContestView[];
      hands: HandView[];
      /** Proposed, and not yet answered. */
      trades: { from: SeatId; to: SeatId; passage: string }[];
    };

export interface OrdersView {
  orders: Orders;
  /** The orders in words, one line for each decision that they answer. */
  lines: string[];
  /** Why they stopped, as a sentence. */
  stopped: string | null;
}

export interface RemovalView {
  /** Also the key of its thread. */
  id: string;
  danger: string;
  /** In drawing order. */
  involved: InvolvedView[];
  caps: (CapView & { character: CharacterId })[];
  step: RemovalStepView;
  /** The five steps, for a progress bar. */
  progress: { title: string; state: "done" | "now" | "later" }[];
  waitingOn: SeatId[];
  /** The viewer's own. */
  orders: OrdersView | null;
}
