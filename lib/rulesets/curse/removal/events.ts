import type { SeatId } from "@/lib/engine/seats";
import type { CharacterContext } from "../characters/events";
import type { Attribute, Card, Joker } from "../core/cards";
import type { MoveContext, RecordedBy } from "../core/context";
import type {
  Aftermath,
  Condition,
  Contest,
  Orders,
  OwnCard,
  Side,
  StopReason,
  Trade,
} from "../core/removal-state";
import type { Who } from "../core/state";
import type { EssentialChoiceContext } from "../essential-choice/events";

export type RemovalEvent =
  | { type: "removal-opened"; id: string; danger: string; involved: Who[]; caps: string[] }
  | { type: "gm-card-drawn"; card: Card }
  | { type: "gm-joker-drawn"; joker: Joker }
  | ({ type: "stance-declared"; stance: Side } & Who)
  | { type: "cards-sealed"; cards: Card[] }
  /** In picking order. */
  | { type: "suits-revealed"; contests: Contest[] }
  | { type: "condition-set"; seat: SeatId; attribute: Attribute; condition: Condition }
  | { type: "deck-begun"; aces: Card[]; cardsEach: number }
  | ({ type: "card-given" } & OwnCard & Who)
  | { type: "share-given"; seat: SeatId }
  | { type: "spending-begun"; round: number; waiting: SeatId[]; newClaims: boolean }
  | { type: "cards-added"; seat: SeatId; cards: Card[] }
  | { type: "cards-removed"; seat: SeatId; cards: Card[] }
  | ({ type: "scope-struck"; scope: string } & Who)
  | { type: "passed"; seat: SeatId; forced: boolean }
  | { type: "hands-drawn"; hands: (Who & { cards: Card[]; mayCurse: boolean })[] }
  | ({ type: "drawn-card-kept"; card: Card } & Who)
  | ({ type: "outcome-accepted"; condition: Condition; curse: boolean; byDefault: boolean } & Who)
  | { type: "trade-proposed"; trade: Trade }
  | { type: "trade-answered"; trade: Trade; agreed: boolean }
  | ({ type: "outcome-applied"; condition: Condition; missing: boolean } & Who)
  /** The `heir` takes over the suits that the leaving seat won. */
  | ({ type: "removal-left"; heir: SeatId } & Who)
  | { type: "removal-closed"; resolved: boolean; aftermath?: Aftermath }
  | { type: "orders-set"; seat: SeatId; orders: Orders }
  | { type: "orders-ended"; seat: SeatId; why: StopReason | null }
  | { type: "orders-forgotten"; seat: SeatId };

export type RemovalContext = MoveContext<
  RemovalEvent | RecordedBy<CharacterContext | EssentialChoiceContext>
>;
