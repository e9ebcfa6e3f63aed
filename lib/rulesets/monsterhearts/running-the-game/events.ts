import type { PlayingRole, SeatId } from "@/lib/engine/seats";
import type { AdvancesEvent } from "../advances/events";
import type { MoveContext } from "../core/context";
import type { Pc } from "../core/state";
import type { About } from "../core/typed";
import type { DeskEvent } from "../desk/events";
import type { ExperienceEvent } from "../experience/events";
import type { HarmEvent } from "../harm/events";
import type { RollingEvent } from "../rolling/events";
import type { SetupEvent } from "../setup/events";
import type { SexMovesEvent } from "../sex-moves/events";
import type { SheetEvent } from "../sheet/events";
import type { Stat } from "../skins/stats";

/** What is chosen when a character is made, and the advances that were built on it. */
type Remade = Pick<Pc, "skin" | "origin" | "stats" | "moves" | "bought" | "advances"> &
  RemadeBackstory;

/** What becomes of the backstory. Older logs don't say. */
export type RemadeBackstory = Partial<Pick<Pc, "hasBackstory" | "looseLines" | "dealt">>;

export type RunningTheGameEvent =
  | { type: "seat-added"; seat: SeatId; role: PlayingRole }
  | { type: "seat-retired"; seat: SeatId }
  | { type: "quiet-changed"; seat: SeatId; quiet: boolean }
  | { type: "scene-opened"; id: string; cast: SeatId[] | null }
  | { type: "scene-closed"; id: string }
  | { type: "session-ended"; session: number }
  | { type: "season-ended"; season: number }
  | { type: "story-ended" }
  | About<"stat-set", { stat: Stat; rating: number }>
  | About<"sheet-remade", { skinName: string; changes: Remade }>
  | About<"corrected", { reason: string }>;

export type RunningTheGameContext = MoveContext<
  | RunningTheGameEvent
  | SheetEvent
  | ExperienceEvent
  | SetupEvent
  | RollingEvent
  | HarmEvent
  | SexMovesEvent
  | DeskEvent
  | AdvancesEvent
>;
