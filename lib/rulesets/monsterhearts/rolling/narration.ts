import { say } from "@/lib/engine/phrase";
import { answersRequest } from "../core/handlers";
import { offer } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import type { RequestOf } from "../core/requests";
import type { Pc, State } from "../core/state";
import type { RollingContext } from "./events";
import type { RollingHandlers, RollingOffer } from "./moves";

const RULE = "roll.narrate";

function endNarration(
  context: RollingContext,
  request: RequestOf<"narrate">,
  isTold: boolean,
): undefined {
  context.thread = request.thread;
  context.record({ type: "telling-ended", character: request.character, isTold });
  context.thread = null;
}

/** Closes a player's open turns to narrate: making a new move counts as passing on them. */
export function skipNarration(context: RollingContext, before: State, { seat }: Pc): void {
  for (const request of before.requests) {
    if (request.kind !== "narrate" || request.seat !== seat) continue;
    context.close(request);
    endNarration(context, request, false);
  }
}

export const narrationHandlers = {
  narrate: answersRequest("narrate", (context, _, request) => endNarration(context, request, true)),
} satisfies RollingHandlers;

export const narrationPrompts: RequestPrompts<"narrate", RollingOffer> = {
  narrate: {
    turn: ({ id, seat, character, thread, move }, { mc }) => ({
      task: say`narrate how ${move} went for ${{ character }}`,
      help: [
        seat === mc
          ? "The result calls for you: the answer, the vision or the fresh trouble. Be honest, and true to what was picked."
          : "Say what it looked like, or send nothing to pass.",
      ],
      rule: RULE,
      thread: thread ?? undefined,
      default: { type: "narrate", turn: id },
    }),
    offers: ({ id }) => [
      offer(id, "Narrate", RULE, { type: "narrate", turn: id }, [], {
        narration: "Tell what happens.",
      }),
    ],
  },
};
