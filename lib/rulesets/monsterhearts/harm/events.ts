import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { MoveContext } from "../core/context";
import type { About } from "../core/typed";
import type { ExperienceEvent } from "../experience/events";
import type { RollingEvent } from "../rolling/events";
import type { SheetEvent } from "../sheet/events";

export type HarmEvent =
  | About<"rested", { tendedBy: CharacterId | null }>
  | About<"death-escaped">
  | About<"died", { seat: SeatId | null }>;

export type HarmContext = MoveContext<HarmEvent | SheetEvent | ExperienceEvent | RollingEvent>;
