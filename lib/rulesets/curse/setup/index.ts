import type { Chapter } from "../core/chapter";
import { describers } from "./describe";
import type { SetupContext, SetupEvent } from "./events";
import { evolvers } from "./evolve";
import { moves } from "./moves";
import type { SetupMove } from "./moves";
import { setupHandlers } from "./questions";

/** Set-up: the five questions, and the start of play. */
export const setupChapter: Chapter<SetupMove, SetupEvent, SetupContext> = {
  moves,
  handlers: setupHandlers,
  phases: { "propose-answer": "setup", "settle-question": "setup", "settle-questions": "setup" },
  evolvers,
  describers,
  irreversible: {},
};
