import { say } from "@/lib/engine/phrase";
import { answersRequest } from "../core/handlers";
import { required, seatFor } from "../core/lookup";
import { offer } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import type { RequestOf } from "../core/requests";
import type { Roll } from "../core/roll-state";
import type { Pc, Request, State } from "../core/state";
import type { RollingContext } from "./events";
import type { RollingHandlers, RollingOffer } from "./moves";

const RULE = "roll.narrate";

function endNarration(
  context: RollingContext,
  request: RequestOf<"narrate">,
  isTold: boolean,
): undefined {
  const { character, thread } = request;
  const isEarly = context.state.rolls.some(({ id }) => id === thread) || undefined;
  context.thread = thread;
  context.record({ type: "telling-ended", character, isTold, isEarly });
  context.thread = null;
}

function narrationOf({ requests }: State, { id }: Roll): Request | undefined {
  return requests.find((request) => request.kind === "narrate" && request.thread === id);
}

function openNarration(context: RollingContext, roll: Roll): void {
  const { id, character, targets, move, dice, isToldByMc } = roll;
  const seat = isToldByMc ? context.state.mc : seatFor(context.state, character);
  const told = { character, thread: dice && id, move: move.name };
  context.request(seat, { kind: "narrate", ...told, rolled: { dice, targets } });
}

/** For a roll that has closed. A miss needs no turn, since the MC's hard move narrates it. */
export function askNarration(context: RollingContext, roll: Roll): void {
  const { character, dice, band, isToldByMc, isNarratedEarly } = roll;
  if (!isNarratedEarly) {
    if (isToldByMc || (dice && band !== "miss")) openNarration(context, roll);
  } else if (!narrationOf(context.state, roll)) {
    // It has been told already, so nothing else would close its thread.
    context.record({ type: "telling-ended", character, isTold: false });
  }
}

/**
 * When a hit's last step is someone else's, such as naming a Condition, the roller narrates
 * meanwhile. Coming back for it would cost a wait.
 */
export function askNarrationEarly(context: RollingContext, id: string): void {
  const { state } = context;
  const roll = required(state.rolls.find((it) => it.id === id));
  const { band, waiting, steps, character, isToldByMc, isNarratedEarly } = roll;
  const isLastStep = steps.length === 0 && waiting?.seat !== seatFor(state, character);
  if (!isLastStep || band === null || band === "miss" || isToldByMc || isNarratedEarly) return;
  context.record({ type: "telling-opened", roll: id });
  openNarration(context, roll);
}

/** A roll that is voided has nothing to narrate. */
export function dropNarration(context: RollingContext, roll: Roll): void {
  context.close(narrationOf(context.state, roll));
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
        onlyWords: true,
      }),
    ],
  },
};
