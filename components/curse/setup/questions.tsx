import { MovesOn } from "@/components/offers/moves-on";
import { Panel } from "@/components/ui/panel";
import { Prose } from "@/components/ui/prose";
import { Why } from "@/components/ui/why";
import type { CurseProps } from "../common/props";

export const QUESTIONS_ID = "questions";

export function Questions(props: CurseProps) {
  const { gmTitle, game, turns, me } = props.sight;
  // The GM's own decision shows them.
  if (turns.some(({ kind, seatId }) => kind === "questions" && seatId === me.id)) return null;
  return (
    <Panel id={QUESTIONS_ID} title="Five questions">
      <p className="text-soft">
        {props.sight.view.questions.every(({ answer }) => answer)
          ? "This is where the story starts. Play begins when someone has a character."
          : `Anyone can propose an answer, and the ${gmTitle} settles each. Play starts when all five are settled and someone has a character.`}{" "}
        <Why ruleset={game.ruleset} rule="setup.questions" />
      </p>
      <Answers {...props} />
    </Panel>
  );
}

export function Answers({ sight, passages }: CurseProps) {
  return (
    <ol className="divide-y divide-line">
      {sight.view.questions.map(({ key, asks, hint, proposals, answer }) => (
        <li key={key} aria-label={asks} className="group space-y-2 py-3 last:pb-0">
          <h3 className="flex justify-between gap-2 font-semibold">
            {asks} {answer && <span className="text-sm font-normal text-good">settled</span>}
          </h3>
          {!answer && <p className="-mt-2 text-sm text-soft group-has-[form]:hidden">{hint}</p>}
          {answer && <Prose html={passages[answer] ?? ""} />}
          {!answer &&
            proposals.map(({ seat, passage }) => (
              <div key={passage} className="border-l-2 border-line pl-3">
                <p className="text-sm text-soft">{sight.names.seats[seat]} proposes</p>
                <Prose html={passages[passage] ?? ""} />
              </div>
            ))}
          <MovesOn seatView={sight} subjects={[`question:${key}`]} />
        </li>
      ))}
    </ol>
  );
}
