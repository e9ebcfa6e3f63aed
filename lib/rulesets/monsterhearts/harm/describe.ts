import { say } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { beat } from "../core/entries";
import type { HarmEvent } from "./events";

export const harmDescribers: Describers<HarmEvent> = {
  rested: ({ character, tendedBy }) =>
    beat(
      tendedBy
        ? say`${{ character }} rests, and ${{ character: tendedBy }} sees to the wounds.`
        : say`${{ character }} rests.`,
      "harm.heal",
      { character },
    ),
  "death-escaped": ({ character }) =>
    beat(say`${{ character }} should be dead, and is not.`, "harm.death", { character }),
  died: ({ character }) =>
    beat(say`${{ character }} dies.`, "harm.death", {
      character,
      moment: { tone: "dark", title: "A death" },
    }),
};
