import { oneOf, option } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import { pick } from "@/lib/engine/random";
import type { SeatId } from "@/lib/engine/seats";
import { changePool } from "../between-points/pool";
import {
  attributeOf,
  ATTRIBUTES,
  byAttribute,
  isCard,
  sorted,
  SUIT,
  SUIT_NAME,
  type Attribute,
  type Card,
} from "../core/cards";
import { cardOption } from "../core/fields";
import type { MoveHandlers } from "../core/handlers";
import type { RemovalAt } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse, stale } from "../core/refusals";
import type { CurseState } from "../core/state";
import { spendJoker } from "../jokers/spend";
import type { RemovalContext } from "./events";
import type { RemovalMove } from "./moves";
import { A_LINE, atStep, type RemovalTurn } from "./turn";

const RULE = "removal.gm-hand";
const HAND = 5;
export const NONE = "none";

export function sealTurn(
  { id, step }: RemovalAt<"suits">,
  seat: SeatId,
  state: CurseState,
): string | null {
  return seat === state.gm && !step.sealed ? `${id}:seal` : null;
}

function canDraw({ gmDeck }: CurseState): boolean {
  return gmDeck.unseen.length + gmDeck.discards.length > 0;
}

function drawCard(context: RemovalContext): void {
  if (!canDraw(context.state)) return;
  if (context.state.gmDeck.unseen.length === 0) context.record({ type: "gm-deck-rebuilt" });
  const card = pick(context.state.gmDeck.unseen, context.random);
  if (isCard(card)) return context.record({ type: "gm-card-drawn", card });
  context.record({ type: "gm-joker-drawn", joker: card });
  if (card === "black-joker") drawCard(context);
}

export function drawHand(context: RemovalContext): void {
  for (let drawn = 0; drawn < HAND; drawn++) drawCard(context);
}

function inSuit(hand: Card[], attribute: Attribute): Card[] {
  return sorted(hand.filter((card) => attributeOf(card) === attribute)).toReversed();
}

export function bestInHand(hand: Card[]): Record<Attribute, string> {
  return byAttribute((attribute) => inSuit(hand, attribute)[0] ?? NONE);
}

export const gmHandHandlers = {
  "draw-cards": atStep("suits", sealTurn, (context, { pay, holding }, { step }) => {
    const { state } = context;
    if (holding !== step.hand.length) return stale();
    if (!canDraw(state) || (pay === "joker" ? state.jokers.gm.length : state.pool) === 0) {
      const says = "Drawing takes a Between point or a black Joker, and a card left to draw.";
      return refuse("cannot-draw", says, RULE);
    }
    if (pay === "between") {
      changePool(context, -1, "hand");
      return drawCard(context);
    }
    spendJoker(context, state.gm, "gm");
    drawHand(context);
  }),
  "seal-cards": atStep("suits", sealTurn, (context, move, { step }) => {
    const suits = ATTRIBUTES.filter((attribute) => move[attribute] !== NONE);
    const cards = suits.flatMap((suit) =>
      inSuit(step.hand, suit).filter((card) => card === move[suit]),
    );
    if (cards.length < suits.length) {
      return refuse(
        "not-in-hand",
        "Seal cards from your hand, each in its own suit.",
        "removal.suits",
      );
    }
    context.record({ type: "cards-sealed", cards });
  }),
} satisfies MoveHandlers<RemovalMove, RemovalContext>;

function drawOffers(
  state: CurseState,
  turn: string,
  holding: number,
): Omit<CurseOffer<RemovalMove>, "subject">[] {
  const prices = [
    ...(state.pool > 0
      ? [option("between", "1 card for 1 Between point", `The pool holds ${state.pool}`)]
      : []),
    ...(state.jokers.gm.length > 0 ? [option("joker", `${HAND} cards for a black Joker`)] : []),
  ];
  if (prices.length === 0 || !canDraw(state)) return [];
  return [
    {
      type: "draw-cards",
      action: ["Draw more"],
      rule: RULE,
      fields: [oneOf("pay", "Draw", prices)],
      example: { type: "draw-cards", turn, pay: state.pool > 0 ? "between" : "joker", holding },
    },
  ];
}

export function askSeal(state: CurseState, removal: RemovalAt<"suits">): RemovalTurn[] {
  const turn = sealTurn(removal, state.gm, state);
  if (!turn) return [];
  const { hand } = removal.step;
  return [
    {
      turn: {
        id: turn,
        seat: state.gm,
        kind: "seal",
        task: ["seal cards for the four suits"],
        help: [
          "The higher card wins each suit, and its player says what that suit will mean. You needn't wait for the players.",
        ],
        rule: "removal.suits",
        default: { type: "seal-cards", turn, ...byAttribute(() => NONE) },
      },
      offers: () => [
        {
          type: "seal-cards",
          action: ["Seal these cards"],
          rule: "removal.suits",
          fields: ATTRIBUTES.filter((suit) => inSuit(hand, suit).length > 0).map((suit) =>
            oneOf(suit, say`${SUIT[suit]} ${SUIT_NAME[suit]}`, [
              ...inSuit(hand, suit).map((card) => cardOption(card, card)),
              option(NONE, "No card"),
            ]),
          ),
          narration: A_LINE,
          example: { type: "seal-cards", turn, ...bestInHand(hand) },
        },
        ...drawOffers(state, turn, hand.length),
      ],
    },
  ];
}
