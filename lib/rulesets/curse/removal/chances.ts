/*
 * The arithmetic of the draw. A deck is given as the condition of each of its cards. The browser
 * runs this too, to move the odds as cards are picked, so it imports next to nothing.
 */
import { CONDITIONS, stays, succeeds, type Condition } from "../core/removal-state";
import type { Odds } from "../view";

/**
 * How many cards each player draws, given how many Scopes each claims, in drawing order. Extra
 * draws are cut short where a later player would be left without a card.
 */
export function drawCounts(deckSize: number, scopes: number[]): number[] {
  let left = deckSize;
  return scopes.map((extra, index) => {
    const draws = Math.min(1 + extra, left - (scopes.length - index - 1));
    left -= draws;
    return draws;
  });
}

/** The chance of drawing at least one wanted card. */
function chance(deck: Condition[], draws: number, wanted: (one: Condition) => boolean): number {
  const others = deck.filter((condition) => !wanted(condition)).length;
  let none = 1;
  for (let drawn = 0; drawn < draws; drawn++) none *= (others - drawn) / (deck.length - drawn);
  return 1 - none;
}

/**
 * The exact odds of the player at this place in the drawing order. Nobody keeps a card until all
 * are dealt, so a player's cards are equally likely to be any of the deck's.
 */
export function oddsAt(deck: Condition[], scopes: number[], place: number): Odds {
  const draws = drawCounts(deck.length, scopes)[place] ?? 0;
  const exactly = (wanted: Condition): number => chance(deck, draws, (one) => one === wanted);
  return {
    draws,
    of: {
      "succeed-stay": exactly("succeed-stay"),
      "fail-stay": exactly("fail-stay"),
      "succeed-leave": exactly("succeed-leave"),
      "fail-leave": exactly("fail-leave"),
    },
    stay: chance(deck, draws, stays),
    succeed: chance(deck, draws, succeeds),
  };
}

/** The chance of ending with each condition, for a player who keeps their safest card. */
export function endings(deck: Condition[], draws: number): [Condition, number][] {
  const amongFirst = (count: number): number =>
    chance(deck, draws, (one) => CONDITIONS.indexOf(one) < count);
  return CONDITIONS.map((condition, at) => [condition, amongFirst(at + 1) - amongFirst(at)]);
}

/** Whether leaving is still possible with this deck. */
export function keepsRisk(deck: Condition[]): boolean {
  return !deck.every(stays);
}

/**
 * A chance as a whole percentage. Only a certainty reads 0% or 100%, so rounding never hides a
 * risk.
 */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
