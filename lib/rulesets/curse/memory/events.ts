import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { BidContext } from "../bids/events";
import type { MoveContext, RecordedBy } from "../core/context";
import type { Who } from "../core/state";

export type MemoryCause = "scope" | "award" | "withdrawal" | "keep" | "refresh" | "remove" | "wick";

export type MemoryEvent =
  /** `spent` is the part of a withdrawn award that the player no longer had. */
  | { type: "memory-changed"; seat: SeatId; amount: number; cause: MemoryCause; spent?: number }
  | { type: "wick-filled"; seat: SeatId; filled: number; of: number }
  | ({ type: "scope-defined"; scope: string } & Who)
  | {
      type: "conversation-opened";
      seat: SeatId;
      about: CharacterId;
      invited: SeatId[];
      /** The thread's key. Older logs have none. */
      id?: string;
      /** Set if the death itself opened it, or if it was open already. */
      how?: "by-death" | "again";
    };

export type MemoryContext = MoveContext<MemoryEvent | RecordedBy<BidContext>>;
