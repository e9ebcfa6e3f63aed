import type { Condition } from "@/lib/rulesets/curse/core/removal-state";
import { keepsRisk, oddsAt } from "@/lib/rulesets/curse/removal/chances";
import type { Odds } from "@/lib/rulesets/curse/view";
import type { BoardData } from "./board-data";

/** What a form has picked, but not yet sent. */
export interface Change {
  /** The cards that each suit would gain or lose, in the board's order. */
  cards?: number[];
  /** How many Scopes these seats would claim. */
  scopes?: Record<string, number>;
}

/** The condition of each card in the Resolution Deck, after a change. */
export function deckAfter({ suits }: BoardData, { cards = [] }: Change): Condition[] {
  return suits.flatMap(({ condition, inDeck }, at) =>
    condition ? Array<Condition>(inDeck + (cards[at] ?? 0)).fill(condition.key) : [],
  );
}

/** A seat's odds after a change, by the ruleset's own arithmetic. */
export function forecast(board: BoardData, seat: string, change: Change = {}): Odds {
  const { players } = board;
  return oddsAt(
    deckAfter(board, change),
    players.map((player) => change.scopes?.[player.seat] ?? player.scopes.length),
    players.findIndex((player) => player.seat === seat),
  );
}

/** Whether the rules would let the deck lose these cards. */
export function mayRemove(board: BoardData, cards: number[]): boolean {
  const scopes = board.players.map((player) => player.scopes.length);
  return keepsRisk(deckAfter(board, {}), deckAfter(board, { cards }), scopes);
}
