import { quotedSpeech } from "@/lib/engine/labels";
import { listOf, say } from "@/lib/engine/phrase";
import type { Chapter, Describers, Evolvers } from "../core/chapter";
import { beat, mechanic } from "../core/entries";
import { unchanged } from "../core/update";
import type { SexMovesContext, SexMovesEvent } from "./events";
import { sexMoveHandlers, sexMovePrompts } from "./intimacy";
import { sexMovesMoves, type SexMovesMove } from "./moves";

const sexMovesEvolvers: Evolvers<SexMovesEvent> = {
  "intimacy-declined": unchanged,
  "sex-move-triggered": unchanged,
};

const sexMovesDescribers: Describers<SexMovesEvent> = {
  "intimacy-declined": ({ seats }) =>
    mechanic(["No Sex Move triggers. Only the two of you see this."], "sex-move.trigger", {
      audience: { seats },
    }),
  "sex-move-triggered": ({ character, partner, trigger }) => {
    const pair = listOf([{ character }, { character: partner }]);
    if (!trigger)
      return beat(say`For ${pair}, the scene fades to black.`, "sex-move.trigger", { character });
    return mechanic(say`Between ${pair}: ${quotedSpeech(trigger)}`, "sex-move.trigger");
  },
};

/** Triggering a Sex Move, which every player involved must agree to in person. */
export const sexMovesChapter = {
  moves: sexMovesMoves,
  setupMoves: [],
  handlers: sexMoveHandlers,
  evolvers: sexMovesEvolvers,
  describers: sexMovesDescribers,
  irreversible: {
    // These may close a request for intimacy, and a refusal of one is final.
    "intimacy-declined": true,
    "sex-move-triggered": true,
  },
  requestPrompts: sexMovePrompts,
  questionPrompts: {},
} satisfies Chapter<SexMovesMove, SexMovesEvent, SexMovesContext>;
