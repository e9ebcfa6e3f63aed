import type { Chapter } from "../core/chapter";
import { correctionHandlers } from "./corrections";
import { describers } from "./describe";
import { endingHandlers } from "./ending";
import type { RunningContext, RunningEvent } from "./events";
import { evolvers } from "./evolve";
import { moves } from "./moves";
import type { RunningMove } from "./moves";

/** Seats joining and leaving, the GM's corrections, and ending a session or the story. */
export const runningTheGameChapter: Chapter<RunningMove, RunningEvent, RunningContext> = {
  moves,
  handlers: { ...endingHandlers, ...correctionHandlers },
  phases: { "end-story": "any" },
  evolvers,
  describers,
  irreversible: {},
};
