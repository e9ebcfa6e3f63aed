import { oneOf, option } from "@/lib/engine/fields";
import { pick } from "@/lib/engine/random";
import { isCard, valueOf, type Card } from "../core/cards";
import { byGm, type MoveHandlers } from "../core/handlers";
import { present } from "../core/lookup";
import type { CurseOffer, CurseTurn } from "../core/offers";
import { stale } from "../core/refusals";
import type { CurseState } from "../core/state";
import type { BetweenPointsContext } from "./events";
import type { BetweenPointsMove } from "./moves";

const RULE = "between.notice";

export function thresholdValue(card: Card): number {
  return Math.min(valueOf(card), 10);
}

/**
 * Draws the GM's secret threshold card. Leaving the Jokers out of the draw is the same as shuffling
 * each one back and drawing again.
 */
export function drawThreshold(context: BetweenPointsContext): void {
  if (!context.state.gmDeck.unseen.some(isCard)) context.record({ type: "gm-deck-rebuilt" });
  const card = pick(context.state.gmDeck.unseen.filter(isCard), context.random);
  context.record({ type: "threshold-drawn", card });
}

export function noticeIsDue({ notice, challenges, removal }: CurseState): boolean {
  return (
    notice !== null && ![...challenges, removal].some((open) => open && open.id === notice.during)
  );
}

/**
 * Notices have their own counter. With `nextId`, players would see ids skip a number when He
 * noticed.
 */
function turnId(state: CurseState): string {
  return `notice-${state.noticesAnswered + 1}`;
}

export const noticeHandlers = {
  "answer-notice": byGm((context, { turn, answer }) => {
    if (!noticeIsDue(context.state) || turn !== turnId(context.state)) return stale();
    context.record({
      type: "notice-answered",
      answer,
      threshold: present(context.state.threshold),
    });
    const id = context.nextId("gateway");
    context.record({
      type: "gateway-opened",
      gateway: { id, opener: { who: "him" }, place: "nearby" },
    });
    drawThreshold(context);
  }),
} satisfies MoveHandlers<BetweenPointsMove, BetweenPointsContext>;

export function noticeTurns(state: CurseState): CurseTurn<BetweenPointsMove>[] {
  if (!noticeIsDue(state)) return [];
  return [
    {
      id: turnId(state),
      seat: state.gm,
      kind: "notice",
      audience: "gm",
      blocking: false,
      task: ["say what He does"],
      help: [
        "The pool reached your threshold, and He looks in. The players learn of it when you answer.",
      ],
      rule: RULE,
      default: { type: "answer-notice", turn: turnId(state), answer: "ignore" },
    },
  ];
}

export function noticeOffers(state: CurseState): CurseOffer<BetweenPointsMove>[] {
  if (!noticeIsDue(state)) return [];
  const answers = [
    option("ignore", "He ignores them"),
    option("warn", "He warns them"),
    option("watch", "He keeps watching"),
    option("send", "He sends Them", "Then open a Removal Challenge"),
  ];
  return [
    {
      type: "answer-notice",
      subject: "between",
      turnId: turnId(state),
      action: ["Let Him look in"],
      rule: RULE,
      fields: [oneOf("answer", "What does He do?", answers)],
      narration: "A shadow opens nearby. What do they see and hear?",
      example: { type: "answer-notice", turn: turnId(state), answer: "warn" },
    },
  ];
}
