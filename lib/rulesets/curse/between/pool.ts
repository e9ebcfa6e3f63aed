import type { PoolCause } from "../events/points";
import { flag, line, number } from "../fields";
import { present } from "../lookup";
import { MAX_GAIN, MAX_INCREASE } from "../moves";
import type { CurseState } from "../state";
import { byGm } from "../table";
import type { CurseOffer, Rules, Table } from "../table";
import { thresholdValue } from "./notice";

/** The pool stops at 0. A gain may draw His notice, which only the GM learns of. */
export function changePool(table: Table, change: number, cause: PoolCause): void {
  const { pool: before, threshold, notice } = table.state;
  const pool = Math.max(0, before + change);
  if (pool === before) return;
  table.record({ type: "pool-changed", amount: pool - before, pool, cause });
  if (pool > before && !notice && pool >= thresholdValue(present(threshold))) {
    table.record({ type: "notice-raised", during: table.thread });
  }
}

export const poolRules = {
  "break-rule": byGm((table, { points, reason }) => {
    table.record({ type: "rule-broken", reason });
    changePool(table, points, "rule");
  }),
  "set-strain": byGm((table, { increase, mustPropose }) => {
    table.record({ type: "strain-set", increase, mustPropose });
  }),
} satisfies Rules;

export function poolOffers(state: CurseState): CurseOffer[] {
  return [
    {
      type: "break-rule",
      subject: "between",
      action: ["Add points for a broken rule"],
      rule: "between.pool",
      fields: [
        number("points", "Between points", 1, MAX_GAIN),
        line("reason", "What they did", "They prayed over the grave"),
      ],
      example: { type: "break-rule", points: 1, reason: "They broke His law" },
    },
    {
      type: "set-strain",
      subject: "between",
      action: ["Set the strain"],
      rule: "between.conditions",
      fields: [
        number("increase", "Add to meditating, Opening, closing and navigating", 0, MAX_INCREASE),
        flag("mustPropose", "Players must propose these for me to rate"),
      ],
      example: { type: "set-strain", ...state.strain },
    },
  ];
}
