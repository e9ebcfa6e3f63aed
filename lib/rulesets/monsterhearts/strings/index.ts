import { say } from "@/lib/engine/phrase";
import type { Chapter, Describers, Evolvers } from "../core/chapter";
import { outcome } from "../core/entries";
import { unchanged } from "../core/update";
import type { StringsContext, StringsEvent } from "./events";
import { favourHandlers, favourPrompts } from "./favours";
import { stringsMoves, type StringsMove } from "./moves";
import { spendingHandlers } from "./spending";

const stringsEvolvers: Evolvers<StringsEvent> = {
  "offer-answered": unchanged,
};

const stringsDescribers: Describers<StringsEvent> = {
  "offer-answered": ({ character, from, accept }) =>
    outcome(
      say`${{ character }} ${accept ? "gives in to" : "refuses"} ${{ character: from }}.`,
      "string.on-pc",
      { character, narrates: character },
    ),
};

/** Spending a String outside a roll, and answering the offer of experience that one can buy. */
export const stringsChapter = {
  moves: stringsMoves,
  setupMoves: [],
  handlers: { ...spendingHandlers, ...favourHandlers },
  evolvers: stringsEvolvers,
  describers: stringsDescribers,
  irreversible: {},
  requestPrompts: favourPrompts,
  questionPrompts: {},
} satisfies Chapter<StringsMove, StringsEvent, StringsContext>;
