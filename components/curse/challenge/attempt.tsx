import { quoted } from "@/lib/engine/labels";
import type { ChallengeView, ShortfallView } from "@/lib/rulesets/curse/view";
import { Asked, Move, Words } from "../common/move";
import type { AnswerProps } from "../common/props";
import { answersTo, Lesson, TileNote, Ways } from "../common/ways";
import { challengeOf } from "./challenge-of";
import { FaceOff } from "./face-off";
import { LinedUp } from "./lined-up";

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** The first card of a Character Challenge: the words, and the card against the difficulty. */
export function Attempt(props: AnswerProps) {
  const challenge = challengeOf(props);
  const offers = answersTo(props, "play-card", "refresh");
  if (!challenge || !offers) return null;
  const { names, view } = props.sight;
  // A line-up often repeats its task, so the question shows that this is a new Challenge.
  const follows = view.results.some(({ character }) => character === challenge.character);
  const words = (
    <Words
      label={`How does ${names.characters[challenge.character]} go about it${follows ? " this time" : ""}?`}
    />
  );
  const { headline, lesson, rule } = outlook(challenge);
  // A Refresh takes no words, so with an empty pile the box would come and go above the tiles.
  return (
    <Move offers={offers}>
      {challenge.next && words}
      <FaceOff challenge={challenge}>
        <strong>{headline}</strong>
        <Lesson rule={rule}>{lesson}</Lesson>
      </FaceOff>
      <LinedUp challenge={challenge} />
      {challenge.stakes && <Lesson>{challenge.stakes}</Lesson>}
      {challenge.needsScope && (
        <Lesson rule="challenge.require-scope">This takes a Scope that applies.</Lesson>
      )}
      <Ways
        offers={offers}
        tiles={{
          "play-card": "Play the card",
          refresh: "Refresh",
          "define-scope": NEW_SCOPE,
          concede: "Give up",
        }}
      />
      {!challenge.next && words}
      <Asked />
    </Move>
  );
}

export const NEW_SCOPE = (
  <>
    New Scope <TileNote>+1 Memory</TileNote>
  </>
);

function outlook(challenge: ChallengeView): { headline: string; lesson: string; rule: string } {
  const { next, difficulty, hidden, shortfall } = challenge;
  const rule = "challenge.play";
  if (!next) {
    const lesson = "This pile is empty. Refresh it to play.";
    return { headline: "Exhausted", lesson, rule: "exhaustion.refresh" };
  }
  if (shortfall) {
    const headline = `${shortfall.by} short`;
    return { headline, lesson: wayOut(shortfall), rule: "challenge.scope-card" };
  }
  if (hidden)
    return { headline: `You have ${next.value}`, lesson: "Play it to learn the difficulty.", rule };
  if (difficulty) return { headline: "Enough", lesson: `Your ${next.value} will succeed.`, rule };
  const lesson = "The card shows how well it goes.";
  return { headline: "It can’t fail", lesson, rule: "challenge.effort" };
}

function wayOut({ scopes, mayDefineScope, cards }: ShortfallView): string {
  if (cards.length === 0) return "You have no other card to add, so this will fail.";
  if (scopes.length > 2) return "Play it. Then a Scope that applies can add a card.";
  if (scopes.length > 0)
    return `Play it. Then ${either.format(scopes.map(quoted))} can add a card, if it applies.`;
  return mayDefineScope
    ? "Play it. Then define a Scope, to add a card."
    : "No Scope of yours applies, so this will fail.";
}
