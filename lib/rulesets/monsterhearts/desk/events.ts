import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { MoveContext } from "../core/context";
import type { Npc, Threat } from "../core/state";
import type { About } from "../core/typed";
import type { ExperienceEvent } from "../experience/events";
import type { HarmEvent } from "../harm/events";
import type { RollingEvent } from "../rolling/events";
import type { Edge, HardMove, Twist } from "../rulebook/mc-lists";
import type { SetupEvent } from "../setup/events";
import type { SheetEvent } from "../sheet/events";

export type DeskEvent =
  | { type: "npc-added"; npc: Npc; hasNotes: boolean }
  | About<"npc-removed">
  | About<"npc-acted", { target: CharacterId; edges: Edge[]; net: number }>
  | About<"twist-added", { twist: Twist }>
  | About<"hard-move-made", { move: HardMove; seat: SeatId }>
  | { type: "menace-set"; id: string; name: string; hasStakes: boolean; secretSerial: number }
  | { type: "threat-set"; threat: Threat; secretSerial: number }
  | { type: "menace-dropped"; id: string; name: string }
  | { type: "town-edited"; places: string[]; added: string; hasPicture: boolean }
  | { type: "desk-filled"; desk: number; character: CharacterId | null };

export type DeskContext = MoveContext<
  DeskEvent | SheetEvent | ExperienceEvent | RollingEvent | HarmEvent | SetupEvent
>;
