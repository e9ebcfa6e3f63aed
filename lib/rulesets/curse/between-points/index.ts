import type { Chapter } from "../core/chapter";
import { describers } from "./describe";
import type { BetweenPointsContext, BetweenPointsEvent } from "./events";
import { evolvers } from "./evolve";
import { moves, type BetweenPointsMove } from "./moves";
import { noticeHandlers } from "./notice";
import { poolHandlers } from "./pool";

/** Between points: the pool, His notice, the strain, and which gateways are open. */
export const betweenPointsChapter: Chapter<
  BetweenPointsMove,
  BetweenPointsEvent,
  BetweenPointsContext
> = {
  moves,
  handlers: { ...poolHandlers, ...noticeHandlers },
  phases: {},
  evolvers,
  describers,
  irreversible: {
    // Every gain is final. If only those that He noticed were, a refusal to take one back would
    // give the threshold away.
    "pool-changed": ({ amount }) => amount >= 0,
    "threshold-drawn": true,
    "notice-raised": true,
    "notice-answered": true,
  },
};
