import type { Chapter } from "../core/chapter";
import { advantageHandlers, advantagePrompts } from "./advantage";
import { deskDescribers } from "./describe";
import type { DeskContext, DeskEvent } from "./events";
import { deskEvolvers } from "./evolve";
import { gangHandlers } from "./gangs";
import { hardMoveHandlers, hardMovePrompts, missPrompts } from "./hard-moves";
import { menaceHandlers } from "./menaces";
import { deskMoves, type DeskMove } from "./moves";
import { npcDeathPrompts, npcHandlers } from "./npcs";
import { townHandlers } from "./town";

/** The MC's desk: hard moves, NPCs and gangs, Menaces, the town and the seating chart. */
export const deskChapter = {
  moves: deskMoves,
  setupMoves: [
    "add-npc",
    "remove-npc",
    "set-menace",
    "set-threat",
    "add-threat-move",
    "drop-menace",
    "edit-town",
    "fill-desk",
  ],
  handlers: {
    ...hardMoveHandlers,
    ...npcHandlers,
    ...advantageHandlers,
    ...gangHandlers,
    ...menaceHandlers,
    ...townHandlers,
  },
  evolvers: deskEvolvers,
  describers: deskDescribers,
  irreversible: {},
  requestPrompts: { ...advantagePrompts, ...hardMovePrompts, ...npcDeathPrompts },
  questionPrompts: missPrompts,
} satisfies Chapter<DeskMove, DeskEvent, DeskContext>;
