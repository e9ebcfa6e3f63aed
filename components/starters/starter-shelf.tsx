import Link from "next/link";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { Starter } from "@/lib/engine/starter";

interface StarterShelfProps {
  game: Pick<Ruleset, "title" | "pitch">;
  starters: Starter[];
}

/** One ruleset's starter stories, each a link to the page that starts it. */
export function StarterShelf({ game, starters }: StarterShelfProps) {
  return (
    starters.length > 0 && (
      <section className="space-y-2">
        <h2 className="eyebrow">Stories for {game.title}</h2>
        <p className="text-soft">{game.pitch}</p>
        {starters.map(({ id, title, hook }) => (
          <Link
            key={id}
            href={`/games/new?starter=${id}`}
            prefetch={false}
            className="block rounded-xl border border-flame/60 bg-raised p-4 hover:border-flame"
          >
            <span className="block font-book text-xl font-semibold text-flame">{title}</span>
            <span className="block font-book">{hook}</span>
          </Link>
        ))}
      </section>
    )
  );
}
