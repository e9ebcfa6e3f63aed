import { MovesOn } from "@/components/offers/moves-on";
import { Panel } from "@/components/ui/panel";
import type { ChallengeView } from "@/lib/rulesets/curse/view";
import { CardRow } from "./common/cards";
import type { CurseProps, CurseSeatView } from "./common/props";
import { NextStep } from "./next-step";
import { RemovalSheet } from "./removal/sheet";

/** The Challenges under way. A player's own comes first. */
export function Stage({ sight }: CurseProps) {
  const { challenges, removal } = sight.view;
  const isMine = ({ seat }: ChallengeView): number => Number(seat === sight.me.id);
  return (
    <>
      {removal && <RemovalSheet sight={sight} removal={removal} />}
      {challenges
        .toSorted((a, b) => isMine(b) - isMine(a))
        .map((challenge) => (
          <Challenge key={challenge.id} sight={sight} challenge={challenge} />
        ))}
      {!removal && !challenges.some(isMine) && <NextStep sight={sight} />}
    </>
  );
}

function Challenge({ sight, challenge }: { sight: CurseSeatView; challenge: ChallengeView }) {
  const { id, character, task, name, difficultyText, played, total, status, caps } = challenge;
  return (
    <Panel>
      <div>
        <p className="eyebrow">
          {sight.names.characters[character]} · {name}
        </p>
        <h2 className="font-book text-lg leading-snug font-semibold first-letter:uppercase">
          {task}
        </h2>
      </div>
      <div className="flex items-center justify-between gap-3">
        <CardRow cards={played.map(({ piece }) => piece)} places={1} />
        <dl className="grid shrink-0 grid-cols-[auto_auto] gap-x-3">
          <dt className="text-soft">Difficulty</dt>
          <dd className="font-semibold">{difficultyText}</dd>
          <dt className="text-soft">Total</dt>
          <dd className="font-semibold">{played.length > 0 ? total : "–"}</dd>
        </dl>
      </div>
      <p className="text-soft">{[status, ...caps.map(({ text }) => text)].join(". ")}</p>
      <MovesOn seatView={sight} subjects={[`challenge:${id}`]} />
      {challenge.seat === sight.me.id && <MovesOn seatView={sight} subjects={["scopes"]} />}
    </Panel>
  );
}
