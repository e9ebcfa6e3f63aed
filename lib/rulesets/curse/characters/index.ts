import type { Chapter } from "../core/chapter";
import { castHandlers } from "./cast";
import { describers } from "./describe";
import type { CharacterContext, CharacterEvent } from "./events";
import { evolvers } from "./evolve";
import { farewellHandlers } from "./farewell";
import { leavingHandlers } from "./leaving";
import { makingHandlers } from "./making";
import { moves, type CharacterMove } from "./moves";

/** Characters and NPCs: making them, and their leaving the story. */
export const charactersChapter: Chapter<CharacterMove, CharacterEvent, CharacterContext> = {
  moves,
  handlers: { ...makingHandlers, ...castHandlers, ...leavingHandlers, ...farewellHandlers },
  phases: {
    "make-character": "any",
    "take-over-npc": "any",
    "rebuild-character": "setup",
    "edit-character": "any",
    "add-npc": "any",
  },
  evolvers,
  describers,
  irreversible: {
    // The old text is overwritten, so there is nothing to go back to.
    "character-edited": true,
  },
};
