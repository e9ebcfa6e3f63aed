import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { MoveContext } from "../core/context";
import type { About } from "../core/typed";
import type { ExperienceEvent } from "../experience/events";
import type { RollingEvent } from "../rolling/events";
import type { SheetEvent } from "../sheet/events";

export type SexMovesEvent =
  | About<"intimacy-declined", { seats: SeatId[] }>
  | About<"sex-move-triggered", { partner: CharacterId; trigger: string }>;

export type SexMovesContext = MoveContext<
  SexMovesEvent | SheetEvent | ExperienceEvent | RollingEvent
>;
