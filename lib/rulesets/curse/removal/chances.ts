/*
 * The arithmetic of the draw. A deck is given as the condition of each of its cards. The browser
 * runs this too, to move the odds as cards are picked, so it imports next to nothing.
 */
import { CONDITIONS, stays, succeeds, type Condition } from "../core/removal-state";
import type { Odds } from "../view";

/**
 * How many cards each player draws, given how many Scopes each claims, in drawing order. A deck too
 * small for every extra draw is shared out one card at a time.
 */
export function drawCounts(deckSize: number, scopes: number[]): number[] {
  const counts = scopes.map(() => 0);
  let left = deckSize;
  for (let round = 0; round <= Math.max(...scopes); round++) {
    scopes.forEach((extra, at) => {
      if (extra < round || left === 0) return;
      counts[at] = round + 1;
      left--;
    });
  }
  return counts;
}

/** The chance of drawing at least one wanted card. */
export function chance(
  deck: Condition[],
  draws: number,
  wanted: (one: Condition) => boolean,
): number {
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

/** Whether each player could draw nothing but Leave cards. */
function couldLeave(deck: Condition[], scopes: number[]): boolean[] {
  const leaves = deck.filter((condition) => !stays(condition)).length;
  return drawCounts(deck.length, scopes).map((draws) => leaves > 0 && draws <= leaves);
}

/** Whether a smaller deck still has a Leave card, and enough for everyone who could have left. */
export function keepsRisk(before: Condition[], after: Condition[], scopes: number[]): boolean {
  const still = couldLeave(after, scopes);
  return (
    !after.every(stays) && couldLeave(before, scopes).every((could, at) => !could || still[at])
  );
}

/**
 * A chance as a whole percentage. Only a certainty reads 0% or 100%, so rounding never hides a
 * risk.
 */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
