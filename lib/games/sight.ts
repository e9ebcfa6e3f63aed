// Rulesets outside this repository import these types by this path, so it stays. Vigil's own code
// imports lib/game/seat-view.ts.
import type { SeatSummary, SeatView, TurnView } from "@/lib/game/seat-view";

/** @deprecated Use `SeatView`. */
export type Sight<View = unknown> = SeatView<View>;

/** @deprecated Use `TurnView`. */
export type TurnSight = TurnView;

/** @deprecated Use `SeatSummary`. */
export type SeatSight = SeatSummary;
