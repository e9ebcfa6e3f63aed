import type { SeatId } from "@/lib/engine/seats";
import type { BetweenPointsContext } from "../between-points/events";
import type { BidContext } from "../bids/events";
import type { AnyCard, Attribute, Card, Joker } from "../core/cards";
import type { MoveContext, RecordedBy } from "../core/context";
import type { Cap, Who } from "../core/state";
import type { MemoryContext } from "../memory/events";
import type { NarrationContext } from "../narration/events";

export type CardEvent =
  | { type: "deck-rebuilt"; attribute: Attribute }
  | { type: "cards-dealt"; seat: SeatId; attribute: Attribute; cards: AnyCard[] }
  | { type: "card-turned"; seat: SeatId; card: Card }
  | ({ type: "joker-found"; id: string; attribute: Attribute; joker: Joker } & Who)
  | { type: "pile-cleared"; seat: SeatId; attribute: Attribute }
  | ({ type: "piles-refreshed"; attributes: Attribute[] } & Who)
  | ({ type: "cap-set"; cap: Cap } & Who)
  | ({ type: "cap-lifted"; cap: Cap } & Who);

export type CardContext = MoveContext<
  CardEvent | RecordedBy<BetweenPointsContext | BidContext | MemoryContext | NarrationContext>
>;
