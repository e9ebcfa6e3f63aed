import type { SeatId } from "@/lib/engine/seats";
import type { Card } from "../core/cards";
import { stays, succeeds } from "../core/removal-state";
import type { Condition, Involved, Resolution } from "../core/removal-state";
import type { Odds } from "../view";
import { conditionOf } from "./resolution";

/**
 * How many cards each player draws, in drawing order. Extra draws are cut short where a later
 * player would be left without a card.
 */
export function drawCounts(deckSize: number, involved: Involved[]): number[] {
  let left = deckSize;
  return involved.map(({ scopes }, index) => {
    const draws = Math.min(1 + scopes.length, left - (involved.length - index - 1));
    left -= draws;
    return draws;
  });
}

/**
 * A player's exact odds with this deck. Nobody keeps a card until all are dealt, so a player's
 * cards are equally likely to be any of the deck's, wherever they are in the drawing order.
 */
export function oddsOf(
  resolution: Resolution,
  deck: Card[],
  involved: Involved[],
  seat: SeatId,
): Odds {
  const draws =
    drawCounts(deck.length, involved)[involved.findIndex((one) => one.seat === seat)] ?? 0;
  const conditions = deck.map((card) => conditionOf(resolution, card));
  const chance = (wanted: (condition: Condition) => boolean): number => {
    const others = conditions.filter((condition) => !wanted(condition)).length;
    let none = 1;
    for (let drawn = 0; drawn < draws; drawn++) none *= (others - drawn) / (deck.length - drawn);
    return 1 - none;
  };
  const exactly = (wanted: Condition): number => chance((condition) => condition === wanted);
  return {
    draws,
    of: {
      "succeed-stay": exactly("succeed-stay"),
      "fail-stay": exactly("fail-stay"),
      "succeed-leave": exactly("succeed-leave"),
      "fail-leave": exactly("fail-leave"),
    },
    stay: chance(stays),
    succeed: chance(succeeds),
  };
}

/**
 * A chance as a whole percentage. Only a certainty reads 0% or 100%, so rounding never hides a
 * risk.
 */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
