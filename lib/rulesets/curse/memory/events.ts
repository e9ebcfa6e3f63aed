import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { BidContext } from "../bids/events";
import type { MoveContext, RecordedBy } from "../core/context";
import type { Who } from "../core/state";

export type MemoryCause = "scope" | "award" | "withdrawal" | "keep" | "refresh" | "remove" | "wick";

export type MemoryEvent =
  | { type: "memory-changed"; seat: SeatId; amount: number; cause: MemoryCause }
  | { type: "wick-filled"; seat: SeatId; filled: number; of: number }
  | ({ type: "scope-defined"; scope: string } & Who)
  | { type: "conversation-opened"; seat: SeatId; about: CharacterId; invited: SeatId[] };

export type MemoryContext = MoveContext<MemoryEvent | RecordedBy<BidContext>>;
