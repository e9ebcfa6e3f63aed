import type { SeatId } from "@/lib/engine/seats";
import type { MoveContext, RecordedBy } from "../core/context";
import type { Side } from "../core/removal-state";
import type { MemoryContext } from "../memory/events";
import type { RequestContext } from "../requests/events";

export type EssentialChoiceEvent =
  { type: "choice-made"; seat: SeatId; choice: Side } | { type: "choices-called"; seats: SeatId[] };

export type EssentialChoiceContext = MoveContext<
  EssentialChoiceEvent | RecordedBy<RequestContext | MemoryContext>
>;
