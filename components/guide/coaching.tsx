import type { GuideProgress } from "@/lib/game/loaded-game";

/** A guided story's line for the turn at hand, and how far the story has got. */
export function Coaching({ lesson, number, of, line }: GuideProgress["coaching"]) {
  return (
    <div
      role="note"
      aria-label="Guide"
      className="rounded-r-lg border-l-2 border-flame bg-amber/12 px-3 py-2"
    >
      <p className="flex items-baseline justify-between gap-3">
        <b className="eyebrow text-flame">{lesson}</b>
        <span className="shrink-0 text-sm text-soft">
          {number} of {of}
        </span>
      </p>
      <p className="leading-snug">{line}</p>
    </div>
  );
}
