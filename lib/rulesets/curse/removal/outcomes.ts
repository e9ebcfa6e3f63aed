import { changePool } from "../between/pool";
import { leave } from "../characters/leaving";
import { playerAt, present } from "../lookup";
import type { RemovalAt } from "../lookup";
import { fillWick, needsWick } from "../memory";
import { askNarration } from "../narration";
import type { Side } from "../state";
import type { Table } from "../table";
import { findHand } from "./draw";
import { closeRemoval } from "./open";
import { stays } from "./state";
import type { Condition, Involved } from "./state";
import { contestOf } from "./turn";

/** What each condition does to the pool, and the stance that it needs if the table says so. */
const POINTS: Record<Condition, { change: number; stance: Side }> = {
  "succeed-stay": { change: 0, stance: "candle" },
  "succeed-leave": { change: -5, stance: "candle" },
  "fail-stay": { change: 3, stance: "curse" },
  "fail-leave": { change: -3, stance: "curse" },
};

function applyOutcome(table: Table, { id, step }: RemovalAt<"draw">, involved: Involved): void {
  const { seat, character, stance } = involved;
  const { cards, accepted, mayCurse } = present(findHand(step, seat));
  const { curse, byDefault } = present(accepted);
  const { condition, winner } = contestOf(step, present(cards[0]));
  const missing = byDefault && !stays(condition);
  table.record({ type: "outcome-applied", seat, character, condition, missing });

  if (curse && !playerAt(table.state, seat).choice)
    table.record({ type: "choice-made", seat, choice: "curse" });
  const player = playerAt(table.state, seat);
  if (condition === "succeed-stay" && stance === "candle" && needsWick(table.state, player)) {
    fillWick(table, player);
  }
  const spared = condition === "fail-stay" && mayCurse && player.choice === "curse";
  const fits = !table.state.options.stanceMatters || stance === POINTS[condition].stance;
  if (fits && !spared) changePool(table, POINTS[condition].change, "outcome");

  askNarration(table, winner, character, { of: "removal", thread: id, condition });
  if (!stays(condition)) leave(table, seat, missing ? "missing" : "fallen");
}

export function applyOutcomes(table: Table, removal: RemovalAt<"draw">): void {
  for (const involved of removal.involved) applyOutcome(table, removal, involved);
  closeRemoval(table, true);
}
