import type { SeatId } from "@/lib/engine/seats";
import type { CurseState } from "../state";
import type { CurseOffer, CurseTurn, Table } from "../table";
import { askCondition, setLastCondition } from "./conditions";
import { advanceDeck, askDeck } from "./deck";
import { askBids, rethinkOffers } from "./declare";
import { advanceDraw, askDraw } from "./draw";
import { askSeal } from "./gm-hand";
import { orderOffers } from "./orders";
import { advanceSpending, askSpend } from "./spend";
import type { Removal } from "./state";
import { revealWhenSealed } from "./suits";
import { askTrades, tradeOffers } from "./trade";
import type { Ask } from "./turn";

function advanceOnce(table: Table, removal: Removal): void {
  const { step } = removal;
  switch (step.name) {
    case "suits":
      return revealWhenSealed(table, { ...removal, step });
    case "conditions":
      return setLastCondition(table, { ...removal, step });
    case "deck":
      return advanceDeck(table, { ...removal, step });
    case "spend":
      return advanceSpending(table, { ...removal, step });
    case "draw":
      return advanceDraw(table, { ...removal, step });
  }
}

/** Takes every step that has only one possible answer. */
export function advanceRemoval(table: Table): void {
  let recorded = -1;
  while (table.state.removal && recorded < table.events.length) {
    recorded = table.events.length;
    table.thread = table.state.removal.id;
    advanceOnce(table, table.state.removal);
  }
}

function asks(state: CurseState, removal: Removal): Ask[] {
  const { step } = removal;
  switch (step.name) {
    case "suits":
      return [...askSeal(state, { ...removal, step }), ...askBids(state, { ...removal, step })];
    case "conditions":
      return askCondition({ ...removal, step });
    case "deck":
      return askDeck(state, { ...removal, step });
    case "spend":
      return askSpend(state, { ...removal, step });
    case "draw":
      return [...askTrades(state, { ...removal, step }), ...askDraw(state, { ...removal, step })];
  }
}

export function removalTurns(state: CurseState): CurseTurn[] {
  const { removal } = state;
  if (!removal) return [];
  return asks(state, removal).map(({ turn }) => ({
    audience: "table",
    blocking: true,
    thread: removal.id,
    ...turn,
  }));
}

export function removalOffers(state: CurseState, seat: SeatId): CurseOffer[] {
  if (!state.removal) return [];
  const answers = asks(state, state.removal)
    .filter(({ turn }) => turn.seat === seat)
    .flatMap(({ turn, offers }) => {
      // Several trades can be proposed to one player at once.
      const subject = turn.kind === "trade" ? `removal:${turn.id}` : "removal";
      return offers().map((offer) => ({ ...offer, subject, turnId: turn.id }));
    });
  return [
    ...answers,
    ...rethinkOffers(state, seat),
    ...tradeOffers(state, seat),
    ...orderOffers(state, seat),
  ];
}
