import type { Chapter } from "../core/chapter";
import { correctionHandlers } from "./corrections";
import { runningTheGameDescribers } from "./describe";
import { endingHandlers } from "./ending";
import type { RunningTheGameContext, RunningTheGameEvent } from "./events";
import { runningTheGameEvolvers } from "./evolve";
import { runningTheGameMoves, type RunningTheGameMove } from "./moves";
import { remakingHandlers } from "./remaking";
import { seasonPrompts, sessionHandlers } from "./sessions";

/** Seats, scenes, sessions, the MC's corrections, and the end of the story. */
export const runningTheGameChapter = {
  moves: runningTheGameMoves,
  setupMoves: ["end-story", "correct-skin"],
  handlers: { ...correctionHandlers, ...remakingHandlers, ...sessionHandlers, ...endingHandlers },
  evolvers: runningTheGameEvolvers,
  describers: runningTheGameDescribers,
  irreversible: {
    // Ending may close a request for intimacy, and a refusal of one is final.
    "story-ended": true,
  },
  requestPrompts: seasonPrompts,
  questionPrompts: {},
} satisfies Chapter<RunningTheGameMove, RunningTheGameEvent, RunningTheGameContext>;
