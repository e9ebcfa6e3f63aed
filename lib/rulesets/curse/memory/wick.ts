import { count } from "@/lib/engine/phrase";
import { byPlayer, type MoveHandlers } from "../core/handlers";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { CurseState, Player } from "../core/state";
import type { MemoryContext } from "./events";
import type { MemoryMove } from "./moves";
import { spendMemory } from "./spend";

export const WICK_PRICE = 5;

export function needsWick(state: CurseState, { wick, choice }: Player): boolean {
  return wick < state.options.wick && choice === null;
}

export function fillWick(context: MemoryContext, { seat, wick }: Player): void {
  context.record({ type: "wick-filled", seat, filled: wick + 1, of: context.state.options.wick });
}

export const wickHandlers = {
  "buy-wick": byPlayer((context, _, player) => {
    if (!needsWick(context.state, player)) {
      const says = "Your candle needs no more Wick: it is full, or your choice is made.";
      return refuse("no-more-wick", says, "memory.spend");
    }
    return spendMemory(context, player.seat, WICK_PRICE, "wick") ?? fillWick(context, player);
  }),
} satisfies MoveHandlers<MemoryMove, MemoryContext>;

export function wickOffers(state: CurseState, player: Player): CurseOffer<MemoryMove>[] {
  if (!needsWick(state, player) || player.memory < WICK_PRICE) return [];
  return [
    {
      type: "buy-wick",
      subject: "candle",
      action: ["Fill a section of Wick"],
      cost: [count(WICK_PRICE, "Memory point")],
      rule: "memory.spend",
      fields: [],
      example: { type: "buy-wick" },
    },
  ];
}
