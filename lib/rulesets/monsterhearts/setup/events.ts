import type { CharacterId } from "@/lib/engine/seats";
import type { MoveContext } from "../core/context";
import type { Pc } from "../core/state";
import type { About } from "../core/typed";
import type { ExperienceEvent } from "../experience/events";
import type { SheetEvent } from "../sheet/events";
import type { ShelvedSkin } from "../skins/schema";

export type SetupEvent =
  | { type: "skin-added"; shelved: ShelvedSkin }
  | { type: "skin-removed"; id: string; name: string }
  | { type: "character-made"; sheet: Pc; skinName: string }
  | About<"character-edited", { hasNotes: boolean }>
  | About<"backstory-settled", { ties: { text: string; other: CharacterId }[]; isWritten: boolean }>
  | { type: "play-began" };

export type SetupContext = MoveContext<SetupEvent | SheetEvent | ExperienceEvent>;
