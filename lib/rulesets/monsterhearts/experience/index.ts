import type { Chapter } from "../core/chapter";
import { experienceDescribers } from "./describe";
import type { ExperienceContext, ExperienceEvent } from "./events";
import { experienceEvolvers } from "./evolve";
import { highlightHandlers, highlightPrompts } from "./highlights";
import { experienceMoves, type ExperienceMove } from "./moves";

/** Marking experience, and the highlighted stats that give it. */
export const experienceChapter = {
  moves: experienceMoves,
  setupMoves: [],
  handlers: highlightHandlers,
  evolvers: experienceEvolvers,
  describers: experienceDescribers,
  irreversible: {},
  requestPrompts: highlightPrompts,
  questionPrompts: {},
} satisfies Chapter<ExperienceMove, ExperienceEvent, ExperienceContext>;
