import type { ChallengeView } from "@/lib/rulesets/curse/view";
import type { AnswerProps } from "../common/props";

/** The Character Challenge that a turn belongs to. The turn's key starts with the Challenge's id. */
export function challengeOf({
  sight,
  turn,
}: Pick<AnswerProps, "sight" | "turn">): ChallengeView | undefined {
  return sight.view.challenges.find(({ id }) => turn.key?.startsWith(`${id}:`));
}
