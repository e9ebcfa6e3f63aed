import type { PrimerCard } from "@/lib/engine/introduction";

/** The setting and the common questions, as a few short cards. */
export function Primer({ cards }: { cards: PrimerCard[] }) {
  return (
    <ol aria-label="The game in brief" className="space-y-4">
      {cards.map(({ title, lines }, index) => (
        <li
          key={title}
          className="space-y-2.5 rounded-xl border border-line bg-raised bg-[radial-gradient(16rem_9rem_at_2.5rem_2rem,--alpha(var(--color-amber)/13%),transparent)] p-4 font-book"
        >
          <h2 className="flex items-baseline justify-between gap-3 text-xl font-semibold">
            {title}
            <span aria-hidden className="font-sans text-sm font-normal text-soft">
              {index + 1} of {cards.length}
            </span>
          </h2>
          {lines.map(({ asks, says }) => (
            <p key={says}>
              {asks && <b className="font-semibold text-flame">{asks} </b>}
              {says}
            </p>
          ))}
        </li>
      ))}
    </ol>
  );
}
