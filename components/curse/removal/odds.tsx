import { Fold } from "@/components/ui/panel";
import { SuitMark } from "@/components/ui/piece";
import { Section } from "@/components/ui/section";
import { Why } from "@/components/ui/why";
import { count } from "@/lib/engine/phrase";
import { percent } from "@/lib/rulesets/curse/removal/chances";
import type { Odds, ProspectsView, ResolutionView } from "@/lib/rulesets/curse/view";
import { CardList } from "../common/cards";
import type { CurseSeatView } from "../common/props";

export function ResolutionDeck({ sight, deck }: { sight: CurseSeatView; deck: ResolutionView }) {
  const { suits, deckSize, odds, prospects } = deck;
  const others = prospects.filter(({ seat }) => seat !== odds?.seat);
  return (
    <>
      <Section title="The Resolution Deck" aside={count(deckSize, "card")}>
        <CardList cards={suits.flatMap(({ cards }) => cards)} />
      </Section>
      {odds && (
        <Section
          title="Your odds"
          aside={
            <>
              drawing {count(odds.now.draws, "card")}{" "}
              <Why ruleset={sight.game.ruleset} rule="removal.draw" />
            </>
          }
        >
          <Prospects prospects={odds} />
        </Section>
      )}
      <div>
        {others.map((theirs) => (
          <Fold
            key={theirs.seat}
            summary={`${sight.names.characters[theirs.character] ?? ""} can stay: ${percent(theirs.now.stay)}`}
          >
            <Prospects prospects={theirs} />
          </Fold>
        ))}
      </div>
    </>
  );
}

function Prospects({ prospects: { now, spends } }: { prospects: ProspectsView }) {
  return (
    <>
      <p className="flex justify-around text-center text-sm text-soft">
        <span>
          <b className="block font-book text-2xl text-ink">{percent(now.stay)}</b> can stay
        </span>
        <span>
          <b className="block font-book text-2xl text-ink">{percent(now.succeed)}</b> can succeed
        </span>
      </p>
      <table className="w-full text-right text-sm tabular-nums">
        <caption className="caption-bottom pt-1 text-left text-xs text-soft">
          The last two columns are the chances to stay, and to succeed, with one card of that suit
          more or fewer.
        </caption>
        <thead className="text-xs text-soft">
          <tr>
            <th scope="col" className="text-left font-normal">
              Chance to draw
            </th>
            {["Now", "Added", "Removed"].map((title) => (
              <th key={title} scope="col" className="font-normal">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {spends.map(({ suit, suitName, condition, added, removed }) => (
            <tr key={suit} className="border-t border-line">
              <th scope="row" className="py-1 text-left font-normal whitespace-nowrap">
                <SuitMark suit={suit} className="size-3" />{" "}
                <span className="sr-only">{suitName}, </span>
                {condition.name}
              </th>
              <td className="font-semibold">{percent(now.of[condition.key])}</td>
              <Changed from={now} to={added} />
              <Changed from={now} to={removed} />
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Changed({ from, to }: { from: Odds; to: Odds | null }) {
  if (!to) return <td className="text-soft">–</td>;
  const tone = (before: number, after: number): string =>
    after > before ? "text-good" : after < before ? "text-alarm" : "text-soft";
  return (
    <td className="py-1 text-xs leading-tight whitespace-nowrap">
      <span className={`block ${tone(from.stay, to.stay)}`}>stay {percent(to.stay)}</span>
      <span className={`block ${tone(from.succeed, to.succeed)}`}>
        succeed {percent(to.succeed)}
      </span>
    </td>
  );
}
