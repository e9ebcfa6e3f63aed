import type { Chapter } from "../core/chapter";
import { advanceHandlers, advancePrompts } from "./buying";
import { advancesDescribers } from "./describe";
import type { AdvancesContext, AdvancesEvent } from "./events";
import { advancesEvolvers } from "./evolve";
import { advancesMoves, type AdvancesMove } from "./moves";
import { seasonHandlers } from "./season-advances";

/** Buying advances and Season Advances with experience. */
export const advancesChapter = {
  moves: advancesMoves,
  setupMoves: [],
  handlers: { ...advanceHandlers, ...seasonHandlers },
  evolvers: advancesEvolvers,
  describers: advancesDescribers,
  irreversible: {
    // Retiring may close a request for intimacy, and a refusal of one is final.
    "character-retired": true,
  },
  requestPrompts: advancePrompts,
  questionPrompts: {},
} satisfies Chapter<AdvancesMove, AdvancesEvent, AdvancesContext>;
