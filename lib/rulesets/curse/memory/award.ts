import { count, say, type Phrase } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import type { TableMove } from "@/lib/engine/table-moves";
import type { HandlerResult } from "../core/handlers";
import { findSeated, playerAt } from "../core/lookup";
import { refuse } from "../core/refusals";
import type { CurseState } from "../core/state";
import { whyNotRemembered } from "./conversation";
import type { MemoryContext } from "./events";
import { needsWick, WICK_PRICE } from "./wick";

export function award(
  context: MemoryContext,
  { seat, points, about, thread }: Extract<TableMove, { type: "table/awarded" }>,
): HandlerResult {
  const player = findSeated(context.state, seat);
  if (!player || !Number.isInteger(points)) {
    const says = "Memory points are whole numbers, and go to players who are still in the game.";
    return refuse("bad-award", says, "memory.award");
  }
  const refusal = whyNotRemembered(context.state, about);
  if (refusal) return refusal;
  if (points === 0) return;
  context.thread = thread;
  const spent = Math.max(0, -points - player.memory);
  const cause = points > 0 ? "award" : "withdrawal";
  const amount = points + spent;
  context.record({ type: "memory-changed", seat, amount, cause, ...(spent > 0 && { spent }) });
}

/** What a player's Memory can buy, for when they have just earned some. */
export function awardAdvice(state: CurseState, seat: SeatId): Phrase {
  const player = playerAt(state, seat);
  const short = WICK_PRICE - player.memory;
  const wick = !needsWick(state, player)
    ? ""
    : short > 0
      ? ` With ${short} more, you could fill a section of Wick.`
      : ` ${WICK_PRICE} fill a section of Wick, and you have enough.`;
  return say`You have ${count(player.memory, "Memory point")}. One keeps a card, Refreshes an Attribute or takes a card out of a Resolution Deck.${wick}`;
}
