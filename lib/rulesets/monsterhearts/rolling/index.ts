import type { Chapter } from "../core/chapter";
import { askingHandlers, askingPrompts } from "./asking";
import { rollingDescribers } from "./describe";
import { detailHandlers, detailPrompts } from "./details";
import type { RollingContext, RollingEvent } from "./events";
import { rollingEvolvers } from "./evolve";
import { steadyPrompts } from "./interrupting";
import { rollHandlers } from "./making-a-move";
import { rollingMoves, type RollingMove } from "./moves";
import { narrationHandlers, narrationPrompts } from "./narration";
import { orderHandlers } from "./orders";
import { pickingHandlers, pickingPrompts } from "./picking";
import { intervenePrompts, stepInPrompts, steppingInHandlers } from "./stepping-in";
import { swayingHandlers, swayingPrompts } from "./swaying";
import { voidingHandlers } from "./voiding";

/** Making a move, spending Strings on the dice, applying the result, and standing orders. */
export const rollingChapter = {
  moves: rollingMoves,
  setupMoves: [],
  handlers: {
    ...rollHandlers,
    ...askingHandlers,
    ...swayingHandlers,
    ...pickingHandlers,
    ...detailHandlers,
    ...voidingHandlers,
    ...narrationHandlers,
    ...orderHandlers,
    ...steppingInHandlers,
  },
  evolvers: rollingEvolvers,
  describers: rollingDescribers,
  irreversible: {
    "roll-made": ({ roll }) => roll.dice !== null,
    // Whoever answers a roll learns whether the other side had an order waiting.
    "roll-swayed": true,
  },
  requestPrompts: { ...askingPrompts, ...narrationPrompts, ...stepInPrompts },
  questionPrompts: {
    ...swayingPrompts,
    ...steadyPrompts,
    ...intervenePrompts,
    ...pickingPrompts,
    ...detailPrompts,
  },
} satisfies Chapter<RollingMove, RollingEvent, RollingContext>;
