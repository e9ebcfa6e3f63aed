import { entryPath } from "@/components/seat/paths";
import { Badge } from "@/components/ui/notice";
import { Fold } from "@/components/ui/panel";
import { Portrait } from "@/components/ui/portrait";
import type { PendingClaim, PostClaims } from "@/lib/awards/queue";
import { quoted } from "@/lib/engine/labels";
import { count } from "@/lib/engine/phrase";
import type { SeatView } from "@/lib/game/seat-view";
import { sentencesAround } from "@/lib/prose/sentences";
import { excerpt, shorten } from "@/lib/prose/text";
import { Verdict } from "./lazy";
import { MarkedText } from "./marked-text";
import { Objection } from "./objection";
import { suggestedFor } from "./verdicts";

/** A longer post is cut down to its marked sentences, with a link to the whole. */
const LONGEST = 900;

interface RemembranceProps {
  seatView: SeatView;
  claims: PostClaims;
}

/** One waiting post: its words with their marks, what it cites, and each claim's objection and points. */
export function Remembrance({ seatView, claims }: RemembranceProps) {
  const { game, names, portraits } = seatView;
  const [first] = claims;
  const { entryId, seatId, characterId, text, earned } = first;
  const speaker = names.characters[characterId ?? ""] ?? names.seats[seatId] ?? "";
  const marks = claims.flatMap(({ quote }) => quote || []);
  const shown =
    text.length <= LONGEST
      ? text
      : shorten(sentencesAround(text, marks).join(" … ") || text, LONGEST);
  const changed = claims.find((claim) => claim.changed)?.changed;
  // A lone claim that is plain to see in the post needs no row of its own.
  const isAlone = claims.length === 1 && !first.contested && shown.includes(first.quote ?? "");
  const link = entryPath(game.id, { id: entryId });

  return (
    <article aria-label={speaker} className="space-y-2 rounded-xl border border-line bg-raised p-3">
      <header className="flex items-center gap-2">
        <Portrait name={speaker} picture={portraits[characterId ?? ""]} className="size-8" />
        <a href={link} className="min-w-0 truncate py-2 font-semibold hover:text-flame">
          <bdi>{speaker}</bdi>
        </a>
        {isAlone && <VerdictOn claim={first} speaker={speaker} />}
      </header>
      <blockquote
        dir="auto"
        className="font-book leading-relaxed wrap-break-word whitespace-pre-line"
      >
        <MarkedText text={shown} marks={marks} />
      </blockquote>
      <p className="space-x-2 text-sm text-soft empty:hidden">
        {claims.every(({ quote }) => quote === null) && <span>Nothing marked.</span>}
        {changed && <Badge>post since {changed}</Badge>}
        {earned > 0 && <span>This post has earned {count(earned, "point")} so far.</span>}
        {shown !== text && (
          <a href={link} className="link">
            Read it all
          </a>
        )}
      </p>
      {isAlone ? (
        <Objection>{first.objection}</Objection>
      ) : (
        claims.map((claim) => (
          <div
            key={claim.id}
            className="flex flex-wrap items-center gap-2 border-t border-line pt-2"
          >
            <p className="min-w-0 grow basis-32 text-sm">
              <span dir="auto" className="font-book text-soft italic">
                {claim.quote
                  ? excerpt(claim.quote, shown.includes(claim.quote) ? 48 : LONGEST)
                  : "The post as a whole"}
              </span>
              <Objection>{claim.objection}</Objection>
            </p>
            <VerdictOn claim={claim} speaker={speaker} />
          </div>
        ))
      )}
      <Cited seatView={seatView} claims={claims} />
    </article>
  );
}

function VerdictOn({ claim, speaker }: { claim: PendingClaim; speaker: string }) {
  const of = claim.quote ? quoted(excerpt(claim.quote, 80)) : `${speaker}’s post`;
  const judged = suggestedFor(claim);
  // The key starts the control again when an objection arrives, or the claim is paid elsewhere.
  return <Verdict key={JSON.stringify(judged)} {...judged} of={of} />;
}

function Cited({ seatView: { game, names }, claims }: RemembranceProps) {
  const cited = new Map(claims.flatMap((claim) => claim.cited).map((it) => [it.entryId, it]));
  if (cited.size === 0) return null;
  return (
    <Fold summary={`Cites ${count(cited.size, "post")}`}>
      {[...cited.values()].map(({ entryId, characterId, writer, excerpt }) => (
        <p key={entryId} className="border-l-2 border-line pl-3 text-sm text-soft">
          <a href={entryPath(game.id, { id: entryId })} className="link">
            {names.characters[characterId ?? ""] ?? writer}
          </a>
          : {excerpt}
        </p>
      ))}
    </Fold>
  );
}
