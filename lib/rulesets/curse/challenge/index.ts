import type { Chapter } from "../core/chapter";
import { thenBank } from "./bank-at-once";
import { callHandlers } from "./call";
import { describers } from "./describe";
import type { ChallengeContext, ChallengeEvent } from "./events";
import { evolvers } from "./evolve";
import { groupHandlers } from "./group";
import { keepHandlers } from "./keep";
import { moves, type ChallengeMove } from "./moves";
import { playHandlers } from "./play";
import { ratingHandlers } from "./rating";
import { scopeCardHandlers } from "./scope-cards";

/** Character Challenges, from the call to banking or keeping the cards. */
export const challengeChapter: Chapter<ChallengeMove, ChallengeEvent, ChallengeContext> = {
  moves,
  handlers: {
    ...callHandlers,
    ...groupHandlers,
    ...ratingHandlers,
    ...playHandlers,
    ...scopeCardHandlers,
    ...keepHandlers,
    "play-card": thenBank(playHandlers["play-card"]),
    "use-scope": thenBank(scopeCardHandlers["use-scope"]),
    "stop-short": thenBank(scopeCardHandlers["stop-short"]),
  },
  phases: {},
  evolvers,
  describers,
  irreversible: {
    "card-played": true,
    // Resolving shows the narration that the GM wrote beforehand, or that there is none.
    "challenge-resolved": true,
  },
};
