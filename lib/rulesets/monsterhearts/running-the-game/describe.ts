import { clause } from "@/lib/engine/labels";
import { listOf, say } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { beat, mechanic, silent } from "../core/entries";
import { signed } from "../skins/stats";
import type { RunningTheGameEvent } from "./events";

export const runningTheGameDescribers: Describers<RunningTheGameEvent> = {
  "seat-added": silent,
  "seat-retired": silent,
  "quiet-changed": silent,
  "scene-opened": silent,
  "scene-closed": silent,
  "session-ended": ({ session }) => mechanic(say`Session ${session} ends.`, "scene.bounds"),
  "season-ended": ({ season }) =>
    beat(say`Season ${season} is over.`, "season.unlock", {
      moment: { tone: "spark", title: "The end of a season" },
    }),
  "story-ended": () => mechanic(["The story ends."], "table.ending"),
  "stat-set": ({ character, stat, rating }) =>
    mechanic(say`${{ character }} now has ${stat} ${signed(rating)}.`, "skin.sheet"),
  "sheet-remade": ({ character, skinName, changes }) => {
    const names = changes.moves.map(({ name }) => clause(name));
    const moves = names.length > 0 ? listOf(names) : "no moves";
    return mechanic(say`${{ character }} is ${skinName}, with ${moves}.`, "table.corrections");
  },
  corrected: ({ character, reason }) =>
    mechanic(say`The MC corrects ${{ character }}'s sheet: ${reason}`, "table.corrections"),
};
