import type { PlayingRole, SeatId } from "@/lib/engine/seats";
import type { MoveContext, RecordedBy } from "../core/context";
import type { Ending, Who } from "../core/state";
import type { RemovalContext } from "../removal/events";
import type { TheBetweenContext } from "../the-between/events";

export type RunningEvent =
  | { type: "seat-added"; seat: SeatId; role: PlayingRole }
  | { type: "seat-retired"; seat: SeatId }
  | { type: "quiet-changed"; seat: SeatId; quiet: boolean }
  | { type: "first-scene-opened" }
  | { type: "session-ended"; session: number }
  | { type: "story-ended"; ending: Ending }
  | { type: "pool-corrected"; was: number; pool: number; reason: string }
  | { type: "player-corrected"; seat: SeatId; memory: number; wick: number; reason: string }
  | ({ type: "character-corrected"; scopes: string[]; inBetween: boolean; reason: string } & Who);

export type RunningContext = MoveContext<
  RunningEvent | RecordedBy<TheBetweenContext | RemovalContext>
>;
