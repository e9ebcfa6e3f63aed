import type { Piece } from "@/lib/engine/phrase";
import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { Attribute } from "../core/cards";
import type { BidCard, Condition, Orders, Side } from "../core/removal-state";
import type { CapView, SuitView } from "./parts";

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
  /** The chance that at least one drawn card has this condition, so that the player may keep it. */
  of: Record<Condition, number>;
  /** The chance that at least one drawn card lets the character stay. */
  stay: number;
  /** The chance that at least one drawn card succeeds. */
  succeed: number;
}

/**
 * A player's odds if one card of this suit were added or removed. `null` where the rules don't
 * allow the change.
 */
interface SpendView extends SuitView {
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

interface InvolvedView {
  seat: SeatId;
  character: CharacterId;
  /** `null` until declared. */
  stance: Side | null;
  /** Claimed Scopes, each worth an extra draw. `struck` has the claims that the GM ruled out. */
  scopes: string[];
  struck: string[];
}

export interface BidView {
  seat: SeatId;
  piece: Piece;
  from: BidCard["from"];
  /** After caps; a Joker counts 15. */
  value: number;
  /** Set if a cap made the card count less. */
  isCapped?: true;
}

/** One column of the sheet before the reveal. */
interface SealedSuitView extends SuitView {
  /** Shown to players only. The `leading` bid is the one sealed when all are ready. */
  offers: (BidView & { leading: boolean })[];
  /** The GM's sealed card, shown to the GM only. */
  gm: Piece | null;
}

/** One column of the sheet after the reveal. */
export interface ContestView extends SuitView {
  players: BidView | null;
  gm: Piece | null;
  wonBy: "players" | "gm";
  /** The seat that sets this suit's condition and narrates its outcomes. */
  winner: SeatId;
  /** This suit's place in the picking order, from 1. */
  pick: number;
  condition: ConditionView | null;
  /** This suit's cards in the Resolution Deck. */
  cards: Piece[];
}

export interface DrawnView {
  piece: Piece;
  condition: ConditionView;
}

export interface HandView {
  seat: SeatId;
  character: CharacterId;
  /** The cards drawn. Once `kept` is true, only the kept card. */
  cards: DrawnView[];
  kept: boolean;
  accepted: boolean;
}

export interface ResolutionView {
  suits: ContestView[];
  deckSize: number;
  /** The viewer's own odds, if the viewer is involved. */
  odds: ProspectsView | null;
  /**
   * Every involved player's odds, in drawing order. They follow from public cards, so anyone may
   * see them.
   */
  prospects: ProspectsView[];
}

/** A face-down card that the viewer may add to the deck, together with the Active Card on it. */
export interface CoveredView {
  attribute: Attribute;
  /** This card's value in the offer, and the Active Card's. */
  value: string;
  under: string;
}

/** A Scope that is claimed for an extra draw. `value` names it in the GM's offer to strike it. */
export interface ClaimView {
  value: string;
  seat: SeatId;
  character: CharacterId;
  scope: string;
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
      /** A player's chance of leaving with no Scope and with one, if the deck turns out as usual. */
      likelyRisk: { none: number; one: number };
    }
  | { name: "conditions"; suits: ContestView[]; free: ConditionView[] }
  | ({
      name: "deck";
      owed: { seat: SeatId; cards: number }[];
      covered: CoveredView[];
    } & ResolutionView)
  | ({
      name: "spend";
      side: "gm" | "players";
      removed: Piece[];
      claims: ClaimView[];
    } & ResolutionView)
  | {
      name: "draw";
      suits: ContestView[];
      hands: HandView[];
      /** Proposed, and not yet answered. */
      trades: { from: SeatId; to: SeatId; passage: string }[];
    };

export interface FateView extends DrawnView {
  seat: SeatId;
  character: CharacterId;
  /** The open turn to narrate this outcome. `null` once it is told. */
  narration: { turn: string; seat: SeatId } | null;
}

/** A Removal Challenge that is over, until all its outcomes have been narrated. */
export interface AftermathView {
  id: string;
  suits: ContestView[];
  /** In drawing order. */
  fates: FateView[];
}

interface OrdersView {
  orders: Orders;
  /** The orders in words, one line for each decision that they answer. */
  lines: string[];
  /** Why the orders stopped, as a sentence. */
  stopped: string | null;
}

export interface RemovalView {
  /** Also the key of the Challenge's thread. */
  id: string;
  danger: string;
  /** In drawing order. */
  involved: InvolvedView[];
  caps: (CapView & { character: CharacterId })[];
  step: RemovalStepView;
  /** The five steps, for a progress bar. */
  progress: { title: string; state: "done" | "now" | "later" }[];
  waitingOn: SeatId[];
  /** The viewer's own standing orders. */
  orders: OrdersView | null;
}
