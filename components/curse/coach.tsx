import { Why } from "@/components/ui/why";
import { coaching } from "@/lib/rulesets/curse/desk/coaching";
import type { CurseSeatView } from "./common/props";

/** One quiet line of advice for the GM. */
export function Coach({ sight }: { sight: CurseSeatView }) {
  const advice = coaching(sight.view);
  return (
    advice && (
      <p className="text-sm text-soft">
        {advice.says} <Why ruleset={sight.game.ruleset} rule={advice.rule} />
      </p>
    )
  );
}
