import type { SeatId } from "@/lib/engine/seats";
import type { Card } from "../core/cards";
import type { Involved, Resolution } from "../core/removal-state";
import type { Odds } from "../view";
import { oddsAt } from "./chances";
import { conditionOf } from "./resolution";

export function scopeCounts(involved: Involved[]): number[] {
  return involved.map(({ scopes }) => scopes.length);
}

/** A player's exact odds with this deck. */
export function oddsOf(
  resolution: Resolution,
  deck: Card[],
  involved: Involved[],
  seat: SeatId,
): Odds {
  return oddsAt(
    deck.map((card) => conditionOf(resolution, card)),
    scopeCounts(involved),
    involved.findIndex((one) => one.seat === seat),
  );
}
