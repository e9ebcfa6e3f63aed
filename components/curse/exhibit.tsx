import { unplayed } from "@/components/desk/kinds";
import { Lines } from "@/components/desk/lines";
import { InlinePiece } from "@/components/ui/piece";
import { Section } from "@/components/ui/section";
import { taskWords } from "@/lib/rulesets/curse/core/entries";
import { MOMENTS } from "@/lib/rulesets/curse/core/moments";
import { challengeOf } from "./challenge/challenge-of";
import { Verdict } from "./challenge/face-off";
import { Results } from "./challenge/results";
import { Watched } from "./challenge/watched";
import type { AnswerProps } from "./common/props";

/** The rest are in the fold at the foot of the table. */
const MOST_DANGERS = 3;

/** What a turn is about, for the turns that the generic forms answer. */
export function Exhibit(props: Pick<AnswerProps, "sight" | "turn">) {
  const { sight, turn } = props;
  const { results, secrets, pool } = sight.view;
  const challenge = challengeOf(props);
  if (challenge && challenge.seat !== sight.me.id)
    return <Watched sight={sight} challenge={challenge} />;

  const dangers = turn.kind === "danger" ? unplayed(sight, "danger").slice(0, MOST_DANGERS) : [];
  if (dangers.length > 0) {
    return (
      <Section title="From your desk">
        <Lines lines={dangers} />
      </Section>
    );
  }

  const told = results.filter((each) => each.turn === turn.key);
  if (told.length > 1) return <Results sight={sight} results={told} />;
  const [result] = told;
  if (result) {
    return (
      <Verdict verdict={result.verdict}>
        {sight.names.characters[result.character]} tried to {taskWords(result.task)}.
      </Verdict>
    );
  }
  return (
    turn.kind === "notice" &&
    secrets?.threshold && (
      <Verdict verdict={MOMENTS.notice}>
        The Between holds {pool}. Your secret card is{" "}
        <InlinePiece piece={secrets.threshold.piece} />
      </Verdict>
    )
  );
}
