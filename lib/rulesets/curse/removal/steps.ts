import type { SeatId } from "@/lib/engine/seats";
import type { CurseOffer, CurseTurn } from "../core/offers";
import type { Removal } from "../core/removal-state";
import type { CurseState } from "../core/state";
import { askCondition, setLastCondition } from "./conditions";
import { advanceDeck, askDeck } from "./deck";
import { askBids, changeBidOffers } from "./declare";
import { advanceDraw, askDraw } from "./draw";
import type { RemovalContext } from "./events";
import { askSeal } from "./gm-hand";
import type { RemovalMove } from "./moves";
import { orderOffers } from "./orders";
import { advanceSpending } from "./spend";
import { askSpend } from "./spend-offers";
import { outOfTurnStrikeOffers } from "./strike";
import { revealWhenSealed } from "./suits";
import { askTrades, tradeOffers } from "./trade";
import type { RemovalTurn } from "./turn";

function advanceOnce(context: RemovalContext, removal: Removal): void {
  const { step } = removal;
  switch (step.name) {
    case "suits":
      return revealWhenSealed(context, { ...removal, step });
    case "conditions":
      return setLastCondition(context, { ...removal, step });
    case "deck":
      return advanceDeck(context, { ...removal, step });
    case "spend":
      return advanceSpending(context, { ...removal, step });
    case "draw":
      return advanceDraw(context, { ...removal, step });
  }
}

/** Takes every step that has only one possible answer. */
export function advanceRemoval(context: RemovalContext): void {
  let before: CurseState | undefined;
  // Recording an event replaces the state, so this stops when a step records nothing.
  while (context.state.removal && context.state !== before) {
    before = context.state;
    context.thread = context.state.removal.id;
    advanceOnce(context, context.state.removal);
  }
}

function asks(state: CurseState, removal: Removal): RemovalTurn[] {
  const { step } = removal;
  switch (step.name) {
    case "suits":
      return [...askSeal(state, { ...removal, step }), ...askBids(state, { ...removal, step })];
    case "conditions":
      return askCondition(state, { ...removal, step });
    case "deck":
      return askDeck(state, { ...removal, step });
    case "spend":
      return askSpend(state, { ...removal, step });
    case "draw":
      return [...askTrades(state, { ...removal, step }), ...askDraw(state, { ...removal, step })];
  }
}

export function removalTurns(state: CurseState): CurseTurn<RemovalMove>[] {
  const { removal } = state;
  if (!removal) return [];
  return asks(state, removal).map(({ turn }) => ({
    audience: "table",
    blocking: true,
    thread: removal.id,
    ...turn,
  }));
}

export function removalOffers(state: CurseState, seat: SeatId): CurseOffer<RemovalMove>[] {
  if (!state.removal) return [];
  const answers = asks(state, state.removal)
    .filter(({ turn }) => turn.seat === seat)
    .flatMap(({ turn, offers }) => {
      // Several trades can be proposed to one player at once, so each needs a subject of its own.
      const subject = turn.kind === "trade" ? `removal:${turn.id}` : "removal";
      return offers().map((offer) => ({ ...offer, subject, turnId: turn.id }));
    });
  return [
    ...answers,
    ...changeBidOffers(state, seat),
    ...outOfTurnStrikeOffers(state, seat),
    ...tradeOffers(state, seat),
    ...orderOffers(state, seat),
  ];
}
