import type { Chapter } from "../core/chapter";
import { backstoryHandlers, backstoryPrompts } from "./backstory";
import { beginningHandlers, beginningPrompts } from "./beginning";
import { setupDescribers } from "./describe";
import type { SetupContext, SetupEvent } from "./events";
import { setupEvolvers } from "./evolve";
import { makingHandlers, makingPrompts } from "./making";
import { setupMoves, type SetupMove } from "./moves";
import { shelfHandlers } from "./shelf";

/** The game's Skins, making characters, their backstories, and beginning play. */
export const setupChapter = {
  moves: setupMoves,
  setupMoves: [
    "add-skin",
    "remove-skin",
    "make-character",
    "edit-character",
    "settle-backstory",
    "tie-in",
    "begin-play",
  ],
  handlers: { ...shelfHandlers, ...makingHandlers, ...backstoryHandlers, ...beginningHandlers },
  evolvers: setupEvolvers,
  describers: setupDescribers,
  irreversible: {},
  requestPrompts: { ...makingPrompts, ...beginningPrompts, ...backstoryPrompts },
  questionPrompts: {},
} satisfies Chapter<SetupMove, SetupEvent, SetupContext>;
