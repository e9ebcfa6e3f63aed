import type { Chapter } from "../core/chapter";
import { conditionHandlers } from "./conditions";
import { sheetDescribers } from "./describe";
import type { SheetContext, SheetEvent } from "./events";
import { sheetEvolvers } from "./evolve";
import { sheetMoves, type SheetMove } from "./moves";

/**
 * What is marked on a sheet, which most other chapters change: Strings, Conditions, Forwards, harm,
 * the Darkest Self, and an NPC's Advantage.
 */
export const sheetChapter = {
  moves: sheetMoves,
  setupMoves: [],
  handlers: conditionHandlers,
  evolvers: sheetEvolvers,
  describers: sheetDescribers,
  irreversible: {},
  requestPrompts: {},
  questionPrompts: {},
} satisfies Chapter<SheetMove, SheetEvent, SheetContext>;
