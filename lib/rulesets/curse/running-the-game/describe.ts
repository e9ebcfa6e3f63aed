import { sentence } from "@/lib/engine/labels";
import { say } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { beat, entry, scopeList, silent } from "../core/entries";
import type { RunningEvent } from "./events";

export const describers: Describers<RunningEvent> = {
  "seat-added": silent,
  "first-scene-opened": silent,
  "seat-retired": silent,
  "quiet-changed": silent,
  "session-ended": ({ session }) =>
    entry("bank.session-end", say`Session ${session} ends, and every Bank is emptied.`),
  "story-ended": ({ ending }) =>
    beat("choice.ending", [
      ending === "achieved"
        ? "The goal is won, and the story ends."
        : "The goal is lost, and the story ends.",
    ]),
  "pool-corrected": ({ was, pool, reason }) =>
    entry(
      "table.corrections",
      say`The GM corrects the Between pool from ${was} to ${pool}: ${sentence(reason)}`,
    ),
  "player-corrected": ({ seat, memory, wick, reason }) =>
    entry(
      "table.corrections",
      say`The GM corrects ${{ seat }} to ${memory} Memory and ${wick} Wick: ${sentence(reason)}`,
    ),
  "character-corrected": ({ character, scopes, inBetween, reason }) =>
    entry(
      "table.corrections",
      say`The GM corrects ${{ character }}, who has ${scopeList(scopes)} and is ${inBetween ? "in" : "outside"} the Between: ${sentence(reason)}`,
    ),
};
