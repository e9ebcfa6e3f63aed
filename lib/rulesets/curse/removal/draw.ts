import { flag, oneOf } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import type { SeatId } from "@/lib/engine/seats";
import { drawFrom } from "../cards/piles";
import { without, type Card } from "../core/cards";
import { cardOption } from "../core/fields";
import { whyNotInPerson, type MoveHandlers } from "../core/handlers";
import { playerAt, present, whoAt, type RemovalAt } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import {
  CONDITION_NAME,
  CONDITIONS,
  stays,
  type Condition,
  type DrawStep,
  type Hand,
} from "../core/removal-state";
import type { CurseState } from "../core/state";
import { drawCounts } from "./chances";
import type { RemovalContext } from "./events";
import type { RemovalMove } from "./moves";
import { scopeCounts } from "./odds";
import { applyOutcomes } from "./outcomes";
import { byPreference, conditionOf, findHand } from "./resolution";
import { A_LINE, atStep, type RemovalTurn } from "./turn";

const RULE = "removal.draw";

export function drawHands(context: RemovalContext, { step, involved }: RemovalAt<"spend">): void {
  const counts = drawCounts(step.deck.length, scopeCounts(involved));
  let { deck } = step;
  const hands = involved.map(({ seat, character }, index) => {
    const cards = drawFrom(deck, present(counts[index]), context.random);
    deck = without(deck, cards);
    return { seat, character, cards, mayCurse: playerAt(context.state, seat).choice === null };
  });
  context.record({ type: "hands-drawn", hands });
}

export function drawTurn({ id, step }: RemovalAt<"draw">, seat: SeatId): string | null {
  const hand = findHand(step, seat);
  return hand && !hand.accepted ? `${id}:accept:${seat}:${hand.cards.length}:${hand.swaps}` : null;
}

export function bestCard(step: DrawStep, { cards }: Hand, prefer: readonly Condition[]): Card {
  return present(byPreference(cards, prefer, (card) => conditionOf(step, card))[0]);
}

/**
 * The Fail/Stay cards in a hand, if its player has yet to make the essential choice. Cursing with
 * one of them keeps the GM from gaining points.
 */
function cursable(state: CurseState, step: DrawStep, { seat, cards }: Hand): Card[] {
  if (playerAt(state, seat).choice) return [];
  return [...new Set(cards)].filter((card) => conditionOf(step, card) === "fail-stay");
}

function keep(context: RemovalContext, { seat, cards }: Hand, card: Card): void {
  if (cards.length > 1)
    context.record({ type: "drawn-card-kept", ...whoAt(context.state, seat), card });
}

function accept(
  context: RemovalContext,
  step: DrawStep,
  hand: Hand,
  card: Card,
  curse: boolean,
): void {
  const { state, actor } = context;
  const { seat } = hand;
  const byDefault = actor.seat === seat ? actor.by === "default" : playerAt(state, seat).quiet;
  keep(context, hand, card);
  const condition = conditionOf(step, card);
  context.record({ type: "outcome-accepted", ...whoAt(state, seat), condition, curse, byDefault });
}

/**
 * Whether a player may keep a card without accepting its outcome, which is of use only for a trade.
 */
export function mayHoldOff({ hands }: DrawStep, { cards }: Hand): boolean {
  return cards.length > 1 && hands.length > 1;
}

/** The hands that hold only Leave cards, and that their players have not accepted. */
export function facingLeave(step: DrawStep): Hand[] {
  return step.hands.filter(
    ({ cards, accepted }) => !accepted && !cards.some((card) => stays(conditionOf(step, card))),
  );
}

export const drawHandlers = {
  "keep-drawn": atStep("draw", drawTurn, (context, move, { step }) => {
    const hand = present(findHand(step, context.actor.seat));
    const card = hand.cards.find((one) => one === move.card);
    if (card && mayHoldOff(step, hand)) return keep(context, hand, card);
    return refuse(
      "not-drawn",
      "Keep one of the cards that you drew, or accept your outcome.",
      RULE,
    );
  }),
  "accept-outcome": atStep("draw", drawTurn, (context, move, { step }) => {
    const hand = present(findHand(step, context.actor.seat));
    const card = hand.cards.find((one) => one === move.card);
    if (!card) return refuse("not-drawn", "Keep one of the cards that you drew.", RULE);
    if (!move.curse) return accept(context, step, hand, card, false);
    if (!cursable(context.state, step, hand).includes(card)) {
      const says = "Cursing here takes Fail/Stay, and an essential choice that is still to make.";
      return refuse("cannot-curse", says, "removal.outcomes");
    }
    return whyNotInPerson(context, "choice.curse") ?? accept(context, step, hand, card, true);
  }),
} satisfies MoveHandlers<RemovalMove, RemovalContext>;

export function advanceDraw(context: RemovalContext, removal: RemovalAt<"draw">): void {
  const { step } = removal;
  if (step.hands.every(({ accepted }) => accepted)) return applyOutcomes(context, removal);
  if (step.hands.length > 1) return;
  // A lone player's outcome is accepted for them, if all their cards have the same condition and
  // they can't curse.
  const hand = present(step.hands[0]);
  const outcomes = new Set(hand.cards.map((card) => conditionOf(step, card)));
  if (outcomes.size > 1 || cursable(context.state, step, hand).length > 0) return;
  accept(context, step, hand, bestCard(step, hand, CONDITIONS), false);
}

function answers(
  state: CurseState,
  step: DrawStep,
  hand: Hand,
  turn: string,
): Omit<CurseOffer<RemovalMove>, "subject">[] {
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
  const accepting: Omit<CurseOffer<RemovalMove>, "subject"> = {
    type: "accept-outcome",
    action: ["Accept this outcome"],
    rule: "removal.outcomes",
    fields: curses.length > 0 ? [...fields, curse] : fields,
    narration: A_LINE,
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
      narration: A_LINE,
      example: { type: "keep-drawn", turn, card },
    },
  ];
}

export function askDraw(state: CurseState, removal: RemovalAt<"draw">): RemovalTurn[] {
  const { step } = removal;
  return step.hands.flatMap((hand): RemovalTurn[] => {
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
