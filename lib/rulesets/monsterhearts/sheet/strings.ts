import type { CharacterId } from "@/lib/engine/seats";
import type { SheetContext } from "./events";

export function changeStrings(
  context: SheetContext,
  by: CharacterId,
  on: CharacterId,
  amount: number,
): void {
  if (amount !== 0) context.record({ type: "strings-changed", by, on, amount, isSpent: false });
}

export function spendStrings(
  context: SheetContext,
  by: CharacterId,
  on: CharacterId,
  count: number,
): void {
  if (count > 0) context.record({ type: "strings-changed", by, on, amount: -count, isSpent: true });
}
