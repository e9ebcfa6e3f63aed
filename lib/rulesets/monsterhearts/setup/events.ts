import type { CharacterId } from "@/lib/engine/seats";
import type { MoveContext } from "../core/context";
import type { DealtLine, Pc } from "../core/state";
import type { About } from "../core/typed";
import type { ExperienceEvent } from "../experience/events";
import type { SheetEvent } from "../sheet/events";
import type { ShelvedSkin } from "../skins/schema";

/** A line of a backstory, and whom it is about. */
interface Tie {
  text: string;
  other: CharacterId;
}

export type SetupEvent =
  | { type: "skin-added"; shelved: ShelvedSkin }
  | { type: "skin-removed"; id: string; name: string }
  | { type: "character-made"; sheet: Pc; skinName: string }
  | About<"character-edited", { hasNotes: boolean }>
  /** `loose` has the lines that are about nobody yet, if there are any. */
  | About<
      "backstory-settled",
      { ties: Tie[]; isWritten: boolean; loose?: number[]; dealt?: DealtLine[] }
    >
  | About<"tied-in", { tie: Tie; line: number; dealt?: DealtLine }>
  | { type: "play-began" };

export type SetupContext = MoveContext<SetupEvent | SheetEvent | ExperienceEvent>;
