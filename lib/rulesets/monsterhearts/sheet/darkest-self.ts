import { darkestSelfOf } from "../core/shelf";
import type { Pc } from "../core/state";
import type { SheetContext } from "./events";

export function becomeDarkest(context: SheetContext, pc: Pc): void {
  if (pc.isDarkest) return;
  context.record({
    type: "darkest-entered",
    character: pc.id,
    ...darkestSelfOf(context.state, pc),
  });
}
