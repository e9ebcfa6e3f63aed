import { RememberLink } from "@/components/offers/fallen-moves";
import { Offers, offersOn } from "@/components/offers/offers";
import { tablePath } from "@/components/seat/paths";
import { Section } from "@/components/ui/section";
import { sortByFall } from "./cast";
import { Coach } from "./coach";
import type { CurseSeatView } from "./common/props";
import { QUESTIONS_ID } from "./setup/questions";

/** Suggests what to do between Challenges, when no turn prompts it. */
export function NextStep({ sight }: { sight: CurseSeatView }) {
  const { view, me, offers, game } = sight;
  if (me.role === "gm") return <Coach sight={sight} />;
  if (view.phase === "setup") {
    return (
      offersOn(offers, "question").length > 0 && (
        <a href={`${tablePath(game.id, "story")}#${QUESTIONS_ID}`} className="link block">
          Help to answer the five questions
        </a>
      )
    );
  }
  return <Remembering sight={sight} />;
}

/** The way to the latest conversation, for a player who has a voice and isn't asked there already. */
function Remembering({ sight }: { sight: CurseSeatView }) {
  const { view, me, offers, turns } = sight;
  const latest = sortByFall(view.fallen).at(-1);
  const remember = offersOn(offers, `fallen:${latest?.id}`).filter(
    ({ type }) => type === "remember",
  );
  const hasVoice = view.players.some(({ seat, character }) => seat === me.id && character);
  const isAsked = turns.some(({ seatId, about }) => seatId === me.id && about === latest?.id);
  if (!latest || remember.length === 0 || !hasVoice || isAsked) return null;
  return (
    <Section title="Remembering">
      <p className="text-sm text-soft">Talking of the fallen earns you Memory points.</p>
      {latest.conversation ? (
        <RememberLink seatView={sight} id={latest.id} />
      ) : (
        <Offers offers={remember} />
      )}
    </Section>
  );
}
