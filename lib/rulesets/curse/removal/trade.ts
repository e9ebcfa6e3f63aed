import { say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { oneOf, option, text } from "../fields";
import { present, removalAt, whoAt } from "../lookup";
import type { RemovalAt } from "../lookup";
import type { CurseState } from "../state";
import { refuse, stale, whyNotInPerson } from "../table";
import type { CurseOffer, Rules } from "../table";
import { findHand } from "./draw";
import { CONDITION_NAME } from "./state";
import type { DrawStep } from "./state";
import { conditionOf } from "./turn";
import type { Ask } from "./turn";

const RULE = "removal.trade";

/** Both must have kept a card, and a player makes one proposal at a time. */
function partners({ hands, trades }: DrawStep, seat: SeatId): SeatId[] {
  const kept = hands.filter(({ cards }) => cards.length === 1).map((hand) => hand.seat);
  if (!kept.includes(seat) || trades.some(({ from }) => from === seat)) return [];
  return kept.filter((other) => other !== seat);
}

function outcomeName(step: DrawStep, seat: SeatId): string {
  return CONDITION_NAME[conditionOf(step, present(findHand(step, seat)?.cards[0]))];
}

export const tradeRules = {
  "propose-trade"(table, { removal: id, partner, how }) {
    const removal = removalAt(table.state, "draw");
    const { seat } = table.actor;
    if (removal?.id !== id) return stale();
    if (!partners(removal.step, seat).includes(partner)) {
      const says = "You can propose one trade at a time, once you have both kept a card.";
      return refuse("cannot-trade", says, RULE);
    }
    table.thread = id;
    const trade = { id: table.write(table.nextId("trade"), how), from: seat, to: partner };
    return whyNotInPerson(table, RULE) ?? table.record({ type: "trade-proposed", trade });
  },
  "answer-trade"(table, { turn, agree }) {
    const trade = removalAt(table.state, "draw")?.step.trades.find(({ id }) => id === turn);
    if (trade?.to !== table.actor.seat) return stale();
    table.thread = present(table.state.removal).id;
    const refusal = agree ? whyNotInPerson(table, RULE) : null;
    return refusal ?? table.record({ type: "trade-answered", trade, agreed: agree });
  },
} satisfies Rules;

export function askTrades(state: CurseState, { step }: RemovalAt<"draw">): Ask[] {
  return step.trades.map(({ id: turn, from, to }) => {
    const decline = { type: "answer-trade", turn, agree: false } as const;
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
        },
      ],
    };
  });
}

export function tradeOffers(state: CurseState, seat: SeatId): CurseOffer[] {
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
        text("how", "How does it happen in the story?"),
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
