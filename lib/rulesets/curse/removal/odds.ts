import type { SeatId } from "@/lib/engine/seats";
import type { Card } from "../cards";
import { stays, succeeds } from "./state";
import type { Condition, Involved, Resolution } from "./state";
import { conditionOf } from "./turn";
import type { Odds } from "./view";

/** How many cards each player draws, in order. Extra draws leave a card for everyone later. */
export function drawCounts(deckSize: number, involved: Involved[]): number[] {
  let left = deckSize;
  return involved.map(({ scopes }, index) => {
    const draws = Math.min(1 + scopes.length, left - (involved.length - index - 1));
    left -= draws;
    return draws;
  });
}

/**
 * Nobody chooses until all draws are dealt, so wherever a player stands in the order, their cards
 * are equally likely to be any `draws` of the deck.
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

/** Never rounds a risk away: only a certainty reads 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
