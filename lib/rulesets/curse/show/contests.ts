import {
  attributeOf,
  ATTRIBUTES,
  isCard,
  pieceOf,
  sorted,
  valueOf,
  type Card,
} from "../core/cards";
import { present } from "../core/lookup";
import {
  CONDITION_NAME,
  stays,
  succeeds,
  type Bid,
  type Condition,
  type Contest,
} from "../core/removal-state";
import type { CurseState } from "../core/state";
import type { BidView, ConditionView, ContestView } from "../view";
import { suitView } from "./parts";

export function conditionView(key: Condition): ConditionView {
  return { key, name: CONDITION_NAME[key], succeeds: succeeds(key), stays: stays(key) };
}

export function bidView({ seat, card, from }: Bid, value: number): BidView {
  const isCapped = isCard(card) && value < valueOf(card);
  return { seat, piece: pieceOf(card), from, value, ...(isCapped && { isCapped }) };
}

export function contestViews(
  state: CurseState,
  contests: (Contest & { condition?: Condition })[],
  deck: Card[],
): ContestView[] {
  return ATTRIBUTES.map((attribute) => {
    const index = contests.findIndex((contest) => contest.attribute === attribute);
    const { players, gm, winner, condition } = present(contests[index]);
    return {
      ...suitView(attribute),
      players: players && bidView(players, players.value),
      gm: gm && pieceOf(gm),
      wonBy: winner === state.gm ? "gm" : "players",
      winner,
      pick: index + 1,
      condition: condition ? conditionView(condition) : null,
      cards: sorted(deck.filter((card) => attributeOf(card) === attribute)).map(pieceOf),
    };
  });
}
