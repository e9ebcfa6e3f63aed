import Link from "next/link";
import { Piece } from "@/components/ui/piece";
import type { Guide } from "@/lib/engine/guide";
import type { Ruleset } from "@/lib/engine/ruleset";

export type Game = Pick<Ruleset, "id" | "title" | "author" | "pitch" | "accent"> &
  Partial<Pick<Guide, "inPlay" | "pieces">>;

/** What each game is, for someone who has heard of neither. */
export function Games({ games }: { games: Game[] }) {
  return (
    <section aria-labelledby="games" className="space-y-4">
      <h2 id="games" className="eyebrow text-center">
        The games
      </h2>
      <div className="grid gap-4 md:grid-cols-2">
        {games.map(({ id, title, author, pitch, accent, inPlay, pieces = [] }) => (
          <article
            key={id}
            data-tint={accent}
            className="flex flex-col gap-3 rounded-xl border border-line bg-raised p-5"
          >
            <div className="flex items-center justify-between gap-3">
              <div>
                <h3 className="font-book text-2xl leading-tight font-semibold text-flame italic">
                  {title}
                </h3>
                <p className="text-sm text-soft">by {author}</p>
              </div>
              <div aria-hidden className="flex shrink-0 gap-0.5 *:first:-rotate-6 *:last:rotate-6">
                {pieces.map((piece) => (
                  <Piece key={piece.code} piece={piece} size="small" />
                ))}
              </div>
            </div>
            <p className="font-book text-lg leading-snug">{pitch}</p>
            <p className="grow text-soft">{inPlay}</p>
            <p>
              <Link href={`/rules/${id}`} prefetch={false} className="link">
                How <cite>{title}</cite> is played
              </Link>
            </p>
          </article>
        ))}
      </div>
    </section>
  );
}
