import { Say } from "@/components/ui/say";
import { Why } from "@/components/ui/why";
import { strings } from "@/lib/rulesets/monsterhearts/core/wording";
import type { RollView } from "@/lib/rulesets/monsterhearts/view";
import { nameOf, type HeartsSeatView } from "../common/props";
import { RollCard } from "./roll-card";

/** A roll for someone who has nothing to decide about it. */
export function WatchedRoll({ sight, roll }: { sight: HeartsSeatView; roll: RollView }) {
  const { dice, results, leverage } = roll;
  const result = dice && results[dice.band];
  const holders = leverage
    .filter(({ held }) => held > 0)
    .map(({ by, held }) => `${nameOf(sight, by)} has ${strings(held)} to spend. `);
  return (
    <RollCard sight={sight} roll={roll}>
      {result && (
        <p className="result">
          {!dice.isSettled && <span>If it stands:</span>}{" "}
          <Say phrase={result} names={sight.names} />
        </p>
      )}
      {holders.length > 0 && (
        <p className="text-center text-sm text-soft">
          {holders.join("")}
          <Why ruleset={sight.game.ruleset} rule="roll.after" />
        </p>
      )}
    </RollCard>
  );
}
