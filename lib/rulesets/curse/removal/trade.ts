import { oneOf, option, prose } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { whyNotInPerson, type MoveHandlers } from "../core/handlers";
import { present, removalAt, whoAt, type RemovalAt } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse, stale } from "../core/refusals";
import { CONDITION_NAME, stays, type Condition, type DrawStep } from "../core/removal-state";
import type { CurseState } from "../core/state";
import type { RemovalContext } from "./events";
import type { RemovalMove } from "./moves";
import { conditionOf, findHand } from "./resolution";
import type { RemovalTurn } from "./turn";

const RULE = "removal.trade";

/**
 * The seats that a player may propose a trade to. Both must have kept a card, and a player may have
 * only one proposal open.
 */
function partners({ hands, trades }: DrawStep, seat: SeatId): SeatId[] {
  const kept = hands.filter(({ cards }) => cards.length === 1).map((hand) => hand.seat);
  if (!kept.includes(seat) || trades.some(({ from }) => from === seat)) return [];
  return kept.filter((other) => other !== seat);
}

function outcomeOf(step: DrawStep, seat: SeatId): Condition {
  return conditionOf(step, present(findHand(step, seat)?.cards[0]));
}

function outcomeName(step: DrawStep, seat: SeatId): string {
  return CONDITION_NAME[outcomeOf(step, seat)];
}

export const tradeHandlers = {
  "propose-trade"(context, { removal: id, partner, how }) {
    const removal = removalAt(context.state, "draw");
    const { seat } = context.actor;
    if (removal?.id !== id) return stale();
    if (!partners(removal.step, seat).includes(partner)) {
      const says = "You can propose one trade at a time, once you have both kept a card.";
      return refuse("cannot-trade", says, RULE);
    }
    context.thread = id;
    const trade = { id: context.write(context.nextId("trade"), how), from: seat, to: partner };
    return whyNotInPerson(context, RULE) ?? context.record({ type: "trade-proposed", trade });
  },
  "answer-trade"(context, { turn, agree }) {
    const trade = removalAt(context.state, "draw")?.step.trades.find(({ id }) => id === turn);
    if (trade?.to !== context.actor.seat) return stale();
    context.thread = present(context.state.removal).id;
    const refusal = agree ? whyNotInPerson(context, RULE) : null;
    return refusal ?? context.record({ type: "trade-answered", trade, agreed: agree });
  },
} satisfies MoveHandlers<RemovalMove, RemovalContext>;

/** The passages that say how the proposed trades would happen. */
export function tradePassages(state: CurseState): string[] {
  return removalAt(state, "draw")?.step.trades.map(({ id }) => id) ?? [];
}

export function askTrades(state: CurseState, { step }: RemovalAt<"draw">): RemovalTurn[] {
  return step.trades.map(({ id: turn, from, to }) => {
    const decline = { type: "answer-trade", turn, agree: false } as const;
    const isRescue = stays(outcomeOf(step, from)) && !stays(outcomeOf(step, to));
    const answers = [
      option(false, "Keep my own card"),
      option(true, "Trade", `You take ${outcomeName(step, from)}`),
    ];
    return {
      turn: {
        id: turn,
        seat: to,
        kind: "trade",
        blocking: false,
        task: say`answer ${{ character: whoAt(state, from).character }}'s offer to trade fates`,
        help: say`You would give up ${outcomeName(step, to)} and take ${outcomeName(step, from)}. The offer lapses once everyone has accepted an outcome.`,
        rule: RULE,
        default: decline,
      },
      offers: () => [
        {
          type: "answer-trade",
          action: ["Answer"],
          rule: RULE,
          fields: [oneOf("agree", "Will you trade?", answers)],
          narration: "Tell your side of it.",
          example: decline,
          ...(isRescue && { suggested: { ...decline, agree: true } }),
        },
      ],
    };
  });
}

export function tradeOffers(state: CurseState, seat: SeatId): CurseOffer<RemovalMove>[] {
  const removal = removalAt(state, "draw");
  const others = removal ? partners(removal.step, seat) : [];
  if (!removal || !others[0]) return [];
  const options = others.map((other) =>
    option(
      other,
      [{ character: whoAt(state, other).character }],
      `Holds ${outcomeName(removal.step, other)}`,
    ),
  );
  return [
    {
      type: "propose-trade",
      subject: "removal",
      action: ["Propose a trade"],
      rule: RULE,
      fields: [
        oneOf("partner", "Swap cards with", options),
        prose("how", "How does it happen in the story?"),
      ],
      example: {
        type: "propose-trade",
        removal: removal.id,
        partner: others[0],
        how: "We change places.",
      },
    },
  ];
}
