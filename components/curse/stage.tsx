import type { ChallengeView } from "@/lib/rulesets/curse/view";
import { Watched } from "./challenge/watched";
import type { CurseProps } from "./common/props";
import { NextStep } from "./next-step";
import { RemovalStage } from "./removal/stage";

/** The Challenges under way, but for those that the viewer's own decisions show. */
export function Stage({ sight }: CurseProps) {
  const { challenges, removal } = sight.view;
  const isMine = ({ seat }: ChallengeView): boolean => seat === sight.me.id;
  return (
    <>
      <RemovalStage sight={sight} />
      {challenges
        .filter(({ waitingOn }) => waitingOn !== sight.me.id)
        .map((challenge) => (
          <Watched key={challenge.id} sight={sight} challenge={challenge} />
        ))}
      {!removal && !challenges.some(isMine) && <NextStep sight={sight} />}
    </>
  );
}
