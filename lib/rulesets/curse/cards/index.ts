import type { Chapter } from "../core/chapter";
import { capHandlers } from "./caps";
import { describers } from "./describe";
import type { CardContext, CardEvent } from "./events";
import { evolvers } from "./evolve";
import { moves } from "./moves";
import type { CardMove } from "./moves";
import { refreshHandlers } from "./refresh";

/** A character's piles: dealing, turning cards up, Refreshing and caps. */
export const cardsChapter: Chapter<CardMove, CardEvent, CardContext> = {
  moves,
  handlers: { ...refreshHandlers, ...capHandlers },
  phases: {},
  evolvers,
  describers,
  irreversible: { "cards-dealt": true, "card-turned": true, "joker-found": true },
};
