import { count } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import type { HandlerResult } from "../core/handlers";
import { playerAt } from "../core/lookup";
import { refuse } from "../core/refusals";
import type { MemoryCause, MemoryContext } from "./events";

export function spendMemory(
  context: MemoryContext,
  seat: SeatId,
  price: number,
  cause: MemoryCause,
): HandlerResult {
  const { memory } = playerAt(context.state, seat);
  if (memory < price) {
    const says = `That takes ${count(price, "Memory point")}, and you have ${memory}.`;
    return refuse("not-enough-memory", says, "memory.spend");
  }
  context.record({ type: "memory-changed", seat, amount: -price, cause });
}
