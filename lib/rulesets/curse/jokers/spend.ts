import { shuffled } from "@/lib/engine/random";
import type { SeatId } from "@/lib/engine/seats";
import { changePool } from "../between-points/pool";
import { ATTRIBUTES, byAttribute } from "../core/cards";
import { playerAt, present } from "../core/lookup";
import type { JokerContext } from "./events";

/** Shuffles one Joker into each suit deck, if all four are out of play. */
export function returnJokers(context: JokerContext): void {
  if (context.state.jokers.out.length < ATTRIBUTES.length) return;
  const jokers = shuffled(context.state.jokers.out, context.random);
  context.record({ type: "jokers-dealt", into: byAttribute(() => present(jokers.pop())) });
}

/** Spends the oldest of the Jokers on the table, or the oldest of the GM's. */
export function spendJoker(context: JokerContext, by: SeatId, place: "table" | "gm"): void {
  const home = present(context.state.jokers[place][0]);
  context.record({ type: "joker-spent", by, from: { place, home } });
  returnJokers(context);
}

export function tableJoker(context: JokerContext, seat: SeatId, id: string): void {
  context.record({ type: "joker-tabled", seat, id });
  changePool(context, -1, "joker");
}

/** Puts a player's undecided red Jokers on the table. Called when they play a card or leave. */
export function tableHeldJokers(context: JokerContext, seat: SeatId): void {
  for (const id of playerAt(context.state, seat).jokers) tableJoker(context, seat, id);
}
