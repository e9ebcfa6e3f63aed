import { taskWords } from "@/lib/rulesets/curse/core/entries";
import type { ChallengeView } from "@/lib/rulesets/curse/view";

/** What follows this Challenge, so that a player doesn't borrow a card that the next one needs. */
export function LinedUp({ challenge: { task: now, linedUp } }: { challenge: ChallengeView }) {
  const later = linedUp.map(
    ({ name, difficultyText, task }) =>
      `${name} ${difficultyText}${task === now ? "" : `, to ${taskWords(task)}`}`,
  );
  return later.length > 0 && <p className="text-sm text-soft">Next: {later.join(", then ")}.</p>;
}
