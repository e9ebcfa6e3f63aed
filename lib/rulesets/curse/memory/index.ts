import type { Chapter } from "../core/chapter";
import { conversationHandlers } from "./conversation";
import { describers } from "./describe";
import type { MemoryContext, MemoryEvent } from "./events";
import { evolvers } from "./evolve";
import { moves } from "./moves";
import type { MemoryMove } from "./moves";
import { scopeHandlers } from "./scopes";
import { wickHandlers } from "./wick";

/** Memory points: earning them with Scopes and conversations, and spending them. */
export const memoryChapter: Chapter<MemoryMove, MemoryEvent, MemoryContext> = {
  moves,
  handlers: { ...scopeHandlers, ...conversationHandlers, ...wickHandlers },
  phases: {},
  evolvers,
  describers,
  irreversible: {},
};
