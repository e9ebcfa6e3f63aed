import { sentence } from "@/lib/engine/labels";
import { listOf, say } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { mechanic, silent } from "../core/entries";
import type { ExperienceEvent } from "./events";

export const experienceDescribers: Describers<ExperienceEvent> = {
  "experience-changed": ({ character, amount, why }) =>
    mechanic(
      say`${{ character }} ${amount > 0 ? "marks" : "gives up"} ${Math.abs(amount)} experience for ${sentence(why)}`,
      "xp.advance",
    ),
  "highlights-reopened": silent,
  highlighted: ({ character, stats }) =>
    mechanic(say`Highlighted for ${{ character }}: ${listOf(stats)}.`, "xp.highlight"),
};
