import { changePool } from "../between-points/pool";
import { leave } from "../characters/leaving";
import { playerAt, present, type RemovalAt } from "../core/lookup";
import { stays, type Condition, type Involved, type Side } from "../core/removal-state";
import { fillWick, needsWick } from "../memory/wick";
import { askNarration } from "../narration/narration";
import type { RemovalContext } from "./events";
import { contestOf, findHand } from "./resolution";

/**
 * What each condition does to the pool. With the option `stanceMatters`, it does so only for this
 * stance.
 */
const POINTS: Record<Condition, { change: number; stance: Side }> = {
  "succeed-stay": { change: 0, stance: "candle" },
  "succeed-leave": { change: -5, stance: "candle" },
  "fail-stay": { change: 3, stance: "curse" },
  "fail-leave": { change: -3, stance: "curse" },
};

function applyOutcome(
  context: RemovalContext,
  { id, step }: RemovalAt<"draw">,
  involved: Involved,
): void {
  const { seat, character, stance } = involved;
  const { cards, accepted, mayCurse } = present(findHand(step, seat));
  const { curse, byDefault } = present(accepted);
  const { condition, winner } = contestOf(step, present(cards[0]));
  const missing = byDefault && !stays(condition);
  context.record({ type: "outcome-applied", seat, character, condition, missing });

  if (curse && !playerAt(context.state, seat).choice)
    context.record({ type: "choice-made", seat, choice: "curse" });
  const player = playerAt(context.state, seat);
  if (condition === "succeed-stay" && stance === "candle" && needsWick(context.state, player)) {
    fillWick(context, player);
  }
  const spared = condition === "fail-stay" && mayCurse && player.choice === "curse";
  const fits = !context.state.options.stanceMatters || stance === POINTS[condition].stance;
  if (fits && !spared) changePool(context, POINTS[condition].change, "outcome");

  askNarration(context, winner, character, { of: "removal", thread: id, condition });
  if (!stays(condition)) leave(context, seat, missing ? "missing" : "fallen", condition);
}

export function applyOutcomes(context: RemovalContext, removal: RemovalAt<"draw">): void {
  const { id, step } = removal;
  const fates = removal.involved.map(({ seat, character }) => ({
    seat,
    character,
    card: present(findHand(step, seat)?.cards[0]),
  }));
  for (const involved of removal.involved) applyOutcome(context, removal, involved);
  context.thread = id;
  const aftermath = { id, suits: step.suits, fates };
  context.record({ type: "removal-closed", resolved: true, aftermath });
}
