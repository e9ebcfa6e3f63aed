import type { Chapter } from "../core/chapter";
import { conditionHandlers } from "./conditions";
import { deckHandlers } from "./deck";
import { declareHandlers } from "./declare";
import { describers } from "./describe";
import { drawHandlers } from "./draw";
import type { RemovalContext, RemovalEvent } from "./events";
import { evolvers } from "./evolve";
import { gmHandHandlers } from "./gm-hand";
import { moves } from "./moves";
import type { RemovalMove } from "./moves";
import { openHandlers } from "./open";
import { orderHandlers } from "./orders";
import { spendHandlers } from "./spend";
import { strikeHandlers } from "./strike";
import { tradeHandlers } from "./trade";

/** Removal Challenges, and the standing orders for them. `steps.ts` has the steps in order. */
export const removalChapter: Chapter<RemovalMove, RemovalEvent, RemovalContext> = {
  moves,
  handlers: {
    ...openHandlers,
    ...declareHandlers,
    ...gmHandHandlers,
    ...conditionHandlers,
    ...deckHandlers,
    ...spendHandlers,
    ...strikeHandlers,
    ...drawHandlers,
    ...tradeHandlers,
    ...orderHandlers,
  },
  phases: {},
  evolvers,
  describers,
  irreversible: {
    "gm-card-drawn": true,
    "gm-joker-drawn": true,
    "suits-revealed": true,
    "hands-drawn": true,
    // Closing shows the GM's unplayed hand among the discards.
    "removal-closed": true,
  },
};
