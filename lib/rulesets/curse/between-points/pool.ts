import { flag, line, numberIn } from "@/lib/engine/fields";
import { byGm, type MoveHandlers } from "../core/handlers";
import { present } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import type { CurseState } from "../core/state";
import type { BetweenPointsContext, PoolCause } from "./events";
import { MAX_GAIN, MAX_INCREASE, type BetweenPointsMove } from "./moves";
import { thresholdValue } from "./notice";

/**
 * Changes the Between pool, which stops at 0. A gain that leaves the pool at or above the threshold
 * makes Him notice, which only the GM is told.
 */
export function changePool(context: BetweenPointsContext, change: number, cause: PoolCause): void {
  const { pool: before, threshold, notice } = context.state;
  const pool = Math.max(0, before + change);
  if (pool === before) return;
  context.record({ type: "pool-changed", amount: pool - before, pool, cause });
  if (pool > before && !notice && pool >= thresholdValue(present(threshold))) {
    context.record({ type: "notice-raised", during: context.thread });
  }
}

export const poolHandlers = {
  "break-rule": byGm((context, { points, reason }) => {
    context.record({ type: "rule-broken", reason });
    changePool(context, points, "rule");
  }),
  "set-strain": byGm((context, { increase, mustPropose }) => {
    context.record({ type: "strain-set", increase, mustPropose });
  }),
} satisfies MoveHandlers<BetweenPointsMove, BetweenPointsContext>;

export function poolOffers(state: CurseState): CurseOffer<BetweenPointsMove>[] {
  return [
    {
      type: "break-rule",
      subject: "between",
      action: ["Add points for a broken rule"],
      rule: "between.pool",
      fields: [
        numberIn("points", "Between points", [1, MAX_GAIN]),
        line("reason", "What they did", { placeholder: "They prayed over the grave" }),
      ],
      example: { type: "break-rule", points: 1, reason: "They broke His law" },
    },
    {
      type: "set-strain",
      subject: "between",
      action: ["Set the strain"],
      rule: "between.conditions",
      fields: [
        numberIn("increase", "Add to meditating, Opening, closing and navigating", [
          0,
          MAX_INCREASE,
        ]),
        flag("mustPropose", "Players must propose these for me to rate"),
      ],
      example: { type: "set-strain", ...state.strain },
    },
  ];
}
