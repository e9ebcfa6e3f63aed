import type { ReactNode } from "react";
import { MomentHead } from "@/components/ui/moment";
import { CardSlot, Piece, SuitMark } from "@/components/ui/piece";
import type { Moment } from "@/lib/engine/entry";
import type { ChallengeView } from "@/lib/rulesets/curse/view";

interface FaceOffProps {
  challenge: ChallengeView;
  /** For a Challenge that is only being watched. */
  isSmall?: boolean;
  /** Set beside the cards. */
  children: ReactNode;
}

/** The cards that are played, or the one that is about to be, against the difficulty. */
export function FaceOff({ challenge, isSmall, children }: FaceOffProps) {
  const { step, played, next, name, suit, difficulty, difficultyText, caps } = challenge;
  const cards = next ? [next] : played;
  const total = next?.value ?? challenge.total;
  // One card with no cap speaks for itself.
  const isCounted = cards.length > 1 || (cards.length > 0 && caps.length > 0);
  const size = isSmall ? "medium" : "large";
  return (
    <div className="face-off" data-small={isSmall || undefined}>
      <figure>
        <div className="fan">
          {cards.map(({ piece }, at) => (
            <Piece key={at} piece={piece} size={size} revealed={at > 0} />
          ))}
          {cards.length === 0 && <CardSlot size={size} label="no card" />}
        </div>
        <figcaption>
          <SuitMark suit={suit} className="size-3" /> {name}
          {isCounted && <b className="block font-semibold text-ink">counts {total}</b>}
        </figcaption>
      </figure>
      <figure>
        <div className="difficulty">
          {difficulty ?? <span aria-hidden>{difficultyText === "effort" ? "–" : "?"}</span>}
        </div>
        <figcaption>
          {difficulty ? "to reach" : step === "proposed" ? "unrated" : difficultyText}
        </figcaption>
      </figure>
      <div>{children}</div>
      {caps.map(({ id, text }) => (
        <p key={id} className="cap">
          {text}
        </p>
      ))}
    </div>
  );
}

/** A Challenge's result, as the timeline shows it. */
export function Verdict({ verdict, children }: { verdict: Moment; children?: ReactNode }) {
  return (
    <div className="moment" data-tone={verdict.tone}>
      <MomentHead moment={verdict} />
      {children && <p>{children}</p>}
    </div>
  );
}
