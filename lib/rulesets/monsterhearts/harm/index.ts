import type { Chapter } from "../core/chapter";
import { darkestHandlers } from "./darkest-self";
import { deathHandlers, deathPrompts } from "./death";
import { harmDescribers } from "./describe";
import type { HarmContext, HarmEvent } from "./events";
import { harmEvolvers } from "./evolve";
import { harmMoves, type HarmMove } from "./moves";
import { restingHandlers } from "./resting";

/** Resting, dying, and coming back from the Darkest Self. */
export const harmChapter = {
  moves: harmMoves,
  setupMoves: [],
  handlers: { ...restingHandlers, ...deathHandlers, ...darkestHandlers },
  evolvers: harmEvolvers,
  describers: harmDescribers,
  irreversible: {
    // Dying may close a request for intimacy, and a refusal of one is final.
    died: true,
  },
  requestPrompts: deathPrompts,
  questionPrompts: {},
} satisfies Chapter<HarmMove, HarmEvent, HarmContext>;
