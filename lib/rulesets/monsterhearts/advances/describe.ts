import { sentence } from "@/lib/engine/labels";
import { say } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { beat, mechanic } from "../core/entries";
import type { AdvancesEvent } from "./events";

export const advancesDescribers: Describers<AdvancesEvent> = {
  advanced: ({ character, gain }) =>
    mechanic(say`${{ character }} advances: ${sentence(gain)}`, "xp.advance"),
  "season-unlocked": ({ lastSession }) =>
    mechanic(
      say`Season Advances are open to everyone. The season ends with session ${lastSession}.`,
      "season.unlock",
    ),
  "character-retired": ({ character }) =>
    beat(say`${{ character }} steps out of the middle of the story.`, "table.seats", { character }),
};
