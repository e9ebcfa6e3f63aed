import type { ReactNode } from "react";
import { Fetched } from "@/components/seat/on-demand";
import { pagePath } from "@/components/seat/paths";
import { ButtonLink } from "@/components/ui/button";
import { Fold } from "@/components/ui/panel";
import { Section } from "@/components/ui/section";
import type { SeatView } from "@/lib/game/seat-view";
import { inPlay, kindsAt, unplayed } from "./kinds";
import { Lines } from "./lines";

/** What is ready to play, at the table. `hasPage` is set if the ruleset has a desk to go to. */
export function AtHand({ sight, hasPage }: { sight: SeatView; hasPage: boolean }) {
  if (sight.me.role !== "gm") return null;
  // In the middle of a scene, the next one is what the GM needs last.
  const lateness = (kind: string): number => Number(kind === "scene" && sight.scenes.length > 0);
  const kinds = [...kindsAt(sight)].toSorted(([a], [b]) => lateness(a) - lateness(b));
  return (
    <>
      {inPlay(sight).map(({ id }) => (
        <Fetched key={id} part="prepared-notes" of={id} />
      ))}
      {unplayed(sight).length === 0 && (
        <p className="text-soft">Nothing is ready. At your desk you can prepare in secret.</p>
      )}
      {kinds.map(([name, { heading }]) => {
        const lines = unplayed(sight, name);
        return (
          lines.length > 0 && (
            <Section key={name} title={heading}>
              <Lines lines={lines} />
            </Section>
          )
        );
      })}
      {hasPage && (
        <ButtonLink href={pagePath(sight.game.id, "desk")} small className="w-full">
          Go to your desk
        </ButtonLink>
      )}
    </>
  );
}

/** The next prepared scene, if there is one. `children` is the form for a scene written afresh. */
export function NextScene({ sight, children }: { sight: SeatView; children: ReactNode }) {
  const [next] = unplayed(sight, "scene");
  if (!next) return children;
  return (
    <>
      <div className="space-y-3 rounded-xl border border-line bg-raised px-3 pt-3">
        <h3 dir="auto" className="font-book text-lg leading-snug font-semibold">
          {next.title}
        </h3>
        <Fetched key={next.id} part="prepared" of={next.id} />
      </div>
      <div data-other-answers>
        <Fold summary="Write another scene instead">{children}</Fold>
      </div>
    </>
  );
}
