import { say } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { mechanic, silent } from "../core/entries";
import { signed } from "../skins/stats";
import type { RunningTheGameEvent } from "./events";

export const runningTheGameDescribers: Describers<RunningTheGameEvent> = {
  "seat-added": silent,
  "seat-retired": silent,
  "quiet-changed": silent,
  "scene-opened": silent,
  "scene-closed": silent,
  "session-ended": ({ session }) => mechanic(say`Session ${session} ends.`, "scene.bounds"),
  "season-ended": ({ season }) => mechanic(say`Season ${season} is over.`, "season.unlock"),
  "story-ended": () => mechanic(["The story ends."], "table.ending"),
  "stat-set": ({ character, stat, rating }) =>
    mechanic(say`${{ character }} now has ${stat} ${signed(rating)}.`, "skin.sheet"),
  corrected: ({ character, reason }) =>
    mechanic(say`The MC corrects ${{ character }}'s sheet: ${reason}`, "table.corrections"),
};
