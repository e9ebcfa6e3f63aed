import type { Field } from "@/lib/engine/offer";
import type { SeatId } from "@/lib/engine/seats";
import { without } from "../cards";
import type { Card } from "../cards";
import { cardOption, flag, oneOf } from "../fields";
import { playerAt, present, whoAt } from "../lookup";
import type { RemovalAt } from "../lookup";
import { drawFrom } from "../piles";
import type { CurseState } from "../state";
import { refuse, whyNotInPerson } from "../table";
import type { CurseOffer, Rules, Table } from "../table";
import { drawCounts } from "./odds";
import { applyOutcomes } from "./outcomes";
import { CONDITION_NAME, CONDITIONS } from "./state";
import type { Condition, DrawStep, Hand } from "./state";
import { atStep, byPreference, conditionOf } from "./turn";
import type { Ask } from "./turn";

const RULE = "removal.draw";

export function drawHands(table: Table, { step, involved }: RemovalAt<"spend">): void {
  const counts = drawCounts(step.deck.length, involved);
  let { deck } = step;
  const hands = involved.map(({ seat, character }, index) => {
    const cards = drawFrom(deck, present(counts[index]), table.random);
    deck = without(deck, cards);
    return { seat, character, cards, mayCurse: playerAt(table.state, seat).choice === null };
  });
  table.record({ type: "hands-drawn", hands });
}

export function findHand({ hands }: DrawStep, seat: SeatId): Hand | undefined {
  return hands.find((hand) => hand.seat === seat);
}

export function drawTurn({ id, step }: RemovalAt<"draw">, seat: SeatId): string | null {
  const hand = findHand(step, seat);
  return hand && !hand.accepted ? `${id}:accept:${seat}:${hand.cards.length}:${hand.swaps}` : null;
}

export function bestCard(step: DrawStep, { cards }: Hand, prefer: readonly Condition[]): Card {
  return present(byPreference(cards, prefer, (card) => conditionOf(step, card))[0]);
}

/** The cards with which this player could make the essential choice, and spare the pool. */
function cursable(state: CurseState, step: DrawStep, { seat, cards }: Hand): Card[] {
  if (playerAt(state, seat).choice) return [];
  return [...new Set(cards)].filter((card) => conditionOf(step, card) === "fail-stay");
}

function keep(table: Table, { seat, cards }: Hand, card: Card): void {
  if (cards.length > 1)
    table.record({ type: "drawn-card-kept", ...whoAt(table.state, seat), card });
}

function accept(table: Table, step: DrawStep, hand: Hand, card: Card, curse: boolean): void {
  const { state, actor } = table;
  const { seat } = hand;
  const byDefault = actor.seat === seat ? actor.by === "default" : playerAt(state, seat).quiet;
  keep(table, hand, card);
  const condition = conditionOf(step, card);
  table.record({ type: "outcome-accepted", ...whoAt(state, seat), condition, curse, byDefault });
}

/** Keeping without accepting is only of use to someone who might trade. */
function mayHoldOff({ hands }: DrawStep, { cards }: Hand): boolean {
  return cards.length > 1 && hands.length > 1;
}

export const drawRules = {
  "keep-drawn": atStep("draw", drawTurn, (table, move, { step }) => {
    const hand = present(findHand(step, table.actor.seat));
    const card = hand.cards.find((one) => one === move.card);
    if (card && mayHoldOff(step, hand)) return keep(table, hand, card);
    return refuse(
      "not-drawn",
      "Keep one of the cards that you drew, or accept your outcome.",
      RULE,
    );
  }),
  "accept-outcome": atStep("draw", drawTurn, (table, move, { step }) => {
    const hand = present(findHand(step, table.actor.seat));
    const card = hand.cards.find((one) => one === move.card);
    if (!card) return refuse("not-drawn", "Keep one of the cards that you drew.", RULE);
    if (!move.curse) return accept(table, step, hand, card, false);
    if (!cursable(table.state, step, hand).includes(card)) {
      const says = "Cursing here takes Fail/Stay, and an essential choice that is still to make.";
      return refuse("cannot-curse", says, "removal.outcomes");
    }
    return whyNotInPerson(table, "choice.curse") ?? accept(table, step, hand, card, true);
  }),
} satisfies Rules;

export function advanceDraw(table: Table, removal: RemovalAt<"draw">): void {
  const { step } = removal;
  if (step.hands.every(({ accepted }) => accepted)) return applyOutcomes(table, removal);
  if (step.hands.length > 1) return;
  // Alone, with one condition to pick from and no curse to weigh, there is nothing to decide.
  const hand = present(step.hands[0]);
  const outcomes = new Set(hand.cards.map((card) => conditionOf(step, card)));
  if (outcomes.size > 1 || cursable(table.state, step, hand).length > 0) return;
  accept(table, step, hand, bestCard(step, hand, CONDITIONS), false);
}

function answers(
  state: CurseState,
  step: DrawStep,
  hand: Hand,
  turn: string,
): Omit<CurseOffer, "subject">[] {
  const card = bestCard(step, hand, CONDITIONS);
  const options = [...new Set(hand.cards)].map((one) =>
    cardOption(one, one, CONDITION_NAME[conditionOf(step, one)]),
  );
  const fields: Field[] = [oneOf("card", hand.cards.length > 1 ? "Keep" : "Your card", options)];
  const curses = cursable(state, step, hand);
  const curse = flag("curse", "Make the essential choice now: curse the darkness", {
    hint: [
      "It spares the table the GM's 3 Between points. It is final, for every character you play.",
    ],
    when: { field: "card", is: curses },
  });
  const accepting: Omit<CurseOffer, "subject"> = {
    type: "accept-outcome",
    action: ["Accept this outcome"],
    rule: "removal.outcomes",
    fields: curses.length > 0 ? [...fields, curse] : fields,
    example: { type: "accept-outcome", turn, card, curse: false },
  };
  if (!mayHoldOff(step, hand)) return [accepting];
  return [
    accepting,
    {
      type: "keep-drawn",
      action: ["Keep it, and think about a trade"],
      rule: "removal.trade",
      fields,
      example: { type: "keep-drawn", turn, card },
    },
  ];
}

export function askDraw(state: CurseState, removal: RemovalAt<"draw">): Ask[] {
  const { step } = removal;
  return step.hands.flatMap((hand): Ask[] => {
    const turn = drawTurn(removal, hand.seat);
    if (!turn) return [];
    const trading =
      step.hands.length > 1 ? " Until everyone has accepted, two of you can agree to trade." : "";
    return [
      {
        turn: {
          id: turn,
          seat: hand.seat,
          kind: "accept",
          task: [
            hand.cards.length > 1 ? "keep a card and accept its outcome" : "accept the outcome",
          ],
          help: [`Your card's suit decides what becomes of your character.${trading}`],
          rule: RULE,
          default: {
            type: "accept-outcome",
            turn,
            card: bestCard(step, hand, CONDITIONS),
            curse: false,
          },
        },
        offers: () => answers(state, step, hand, turn),
      },
    ];
  });
}
