import { Offers, offersOn } from "@/components/offers/offers";
import { tablePath } from "@/components/seat/paths";
import { Section } from "@/components/ui/section";
import { Why } from "@/components/ui/why";
import { sortByFall } from "./cast";
import type { CurseSeatView } from "./common/props";
import { QUESTIONS_ID } from "./setup/questions";

/** Suggests what to do between Challenges, when no turn prompts it. */
export function NextStep({ sight }: { sight: CurseSeatView }) {
  const { view, me, offers, game } = sight;
  if (me.role === "gm") {
    const isShort = view.players.every(({ readiness }) => readiness.banked < readiness.needed);
    return (
      view.phase === "play" &&
      view.challenges.length === 0 &&
      isShort && (
        <p className="text-sm text-soft">
          Character Challenges fill Banks. A Bank of {view.limits.bank} allows a Removal Challenge.{" "}
          <Why ruleset={game.ruleset} rule="removal.open" />
        </p>
      )
    );
  }
  if (view.phase === "setup") {
    return (
      offersOn(offers, "question").length > 0 && (
        <a href={`${tablePath(game.id, "story")}#${QUESTIONS_ID}`} className="link block">
          Help to answer the five questions
        </a>
      )
    );
  }
  const latest = `fallen:${sortByFall(view.fallen).at(-1)?.id}`;
  const remember = offersOn(offers, latest).filter(({ type }) => type === "remember");
  return (
    remember.length > 0 && (
      <Section title="Remembering">
        <p className="text-sm text-soft">Talking of the fallen earns you Memory points.</p>
        <Offers offers={remember} />
      </Section>
    )
  );
}
