import { pick } from "@/lib/engine/random";
import { isCard, valueOf } from "../cards";
import type { Card } from "../cards";
import { oneOf, option } from "../fields";
import { present } from "../lookup";
import type { CurseState } from "../state";
import { byGm, stale } from "../table";
import type { CurseOffer, CurseTurn, Rules, Table } from "../table";

const RULE = "between.notice";

export function thresholdValue(card: Card): number {
  return Math.min(valueOf(card), 10);
}

/** Drawing among the cards alone is the same as shuffling each Joker back and drawing again. */
export function drawThreshold(table: Table): void {
  if (!table.state.gmDeck.unseen.some(isCard)) table.record({ type: "gm-deck-rebuilt" });
  const card = pick(table.state.gmDeck.unseen.filter(isCard), table.random);
  table.record({ type: "threshold-drawn", card });
}

export function noticeIsDue({ notice, challenges, removal }: CurseState): boolean {
  return (
    notice !== null && ![...challenges, removal].some((open) => open && open.id === notice.during)
  );
}

/** Counted apart from every other id, which would otherwise skip a number when He noticed. */
function turnId(state: CurseState): string {
  return `notice-${state.noticesAnswered + 1}`;
}

export const noticeRules = {
  "answer-notice": byGm((table, { turn, answer }) => {
    if (!noticeIsDue(table.state) || turn !== turnId(table.state)) return stale();
    table.record({ type: "notice-answered", answer, threshold: present(table.state.threshold) });
    const id = table.nextId("gateway");
    table.record({
      type: "gateway-opened",
      gateway: { id, opener: { who: "him" }, place: "nearby" },
    });
    drawThreshold(table);
  }),
} satisfies Rules;

export function noticeTurns(state: CurseState): CurseTurn[] {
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

export function noticeOffers(state: CurseState): CurseOffer[] {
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
