import type { Chapter } from "../core/chapter";
import { describers } from "./describe";
import type { JokerContext, JokerEvent } from "./events";
import { evolvers } from "./evolve";
import { moves } from "./moves";
import type { JokerMove } from "./moves";
import { redJokerHandlers } from "./red";

/** Jokers that have turned up: using them, sharing them, and their return to the decks. */
export const jokersChapter: Chapter<JokerMove, JokerEvent, JokerContext> = {
  moves,
  handlers: redJokerHandlers,
  phases: {},
  evolvers,
  describers,
  irreversible: { "jokers-dealt": true, "card-fetched": true },
};
