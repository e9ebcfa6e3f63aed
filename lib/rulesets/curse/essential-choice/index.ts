import { listOf, say } from "@/lib/engine/phrase";
import type { Chapter, Describers, Evolvers } from "../core/chapter";
import { beat, entry } from "../core/entries";
import { MOMENTS } from "../core/moments";
import { callHandlers } from "./call";
import { choiceHandlers } from "./choose";
import type { EssentialChoiceContext, EssentialChoiceEvent } from "./events";
import { moves, type EssentialChoiceMove } from "./moves";

const evolvers: Evolvers<EssentialChoiceEvent> = {
  "choice-made"({ seat, choice }, draft) {
    draft.player(seat).choice = choice;
  },
  "choices-called"() {},
};

const describers: Describers<EssentialChoiceEvent> = {
  "choice-made": ({ seat, choice }) =>
    beat(
      `choice.${choice}`,
      say`${{ seat }} chooses to ${choice === "candle" ? "light a candle" : "curse the darkness"}.`,
      { moment: MOMENTS[choice] },
    ),
  "choices-called": ({ seats }) =>
    entry(
      "choice.ending",
      say`The GM calls on ${listOf(seats.map((seat) => ({ seat })))} to make the essential choice.`,
    ),
};

/** The essential choice: to light a candle, or to curse the darkness. */
export const essentialChoiceChapter: Chapter<
  EssentialChoiceMove,
  EssentialChoiceEvent,
  EssentialChoiceContext
> = {
  moves,
  handlers: { ...choiceHandlers, ...callHandlers },
  phases: { "curse-darkness": "any" },
  evolvers,
  describers,
  irreversible: {},
};
