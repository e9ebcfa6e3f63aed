import type { SeatId } from "@/lib/engine/seats";
import type { MoveContext } from "../core/context";
import type { Bid } from "../core/removal-state";
import type { Who } from "../core/state";

export type BidEvent =
  | { type: "cards-offered"; seat: SeatId; bids: Bid[] }
  | { type: "readiness-changed"; seat: SeatId; ready: boolean }
  | ({ type: "scopes-claimed"; scopes: string[] } & Who);

export type BidContext = MoveContext<BidEvent>;
