import type { MoveContext } from "../core/context";
import type { Pc } from "../core/state";
import type { About } from "../core/typed";
import type { DeskEvent } from "../desk/events";
import type { ExperienceEvent } from "../experience/events";
import type { HarmEvent } from "../harm/events";
import type { RollingEvent } from "../rolling/events";
import type { SetupEvent } from "../setup/events";
import type { SheetEvent } from "../sheet/events";

export type AdvancesEvent =
  /** `gain` describes the `changes` to the sheet in words. */
  | About<"advanced", { gain: string; changes: Partial<Pc> }>
  | { type: "season-unlocked"; lastSession: number }
  | About<"character-retired">;

export type AdvancesContext = MoveContext<
  AdvancesEvent | SheetEvent | ExperienceEvent | SetupEvent | RollingEvent | HarmEvent | DeskEvent
>;
