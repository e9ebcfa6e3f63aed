import type { Sight } from "@/lib/games/sight";
import type { TimelineEntry } from "@/lib/timeline/entries";
import { FactLine } from "./fact-line";
import { PostView } from "./post";

interface EntryProps {
  sight: Sight;
  entry: TimelineEntry;
  /** The fallen character whom its thread remembers. */
  about?: string | null;
  /** The entry that it answers, where its place doesn't already say so. */
  answers?: TimelineEntry;
}

export function Entry({ sight, entry, about = null, answers }: EntryProps) {
  const folds = entry.fact?.weight === "mechanic" && about === null;
  return (
    <div
      id={`entry-${entry.id}`}
      className={`relative rounded-sm target:bg-amber/10 target:shadow-[0_0_0_0.5rem_--alpha(var(--color-amber)/10%)] ${folds ? "mechanic" : ""}`}
    >
      {/* In the margin, so that nothing moves when it has been read. */}
      {entry.isUnread && (
        <span
          role="img"
          aria-label="Unread"
          className="absolute inset-y-0 -left-2.5 w-0.5 rounded-full bg-flame"
        />
      )}
      {entry.post ? (
        <PostView sight={sight} entry={entry} post={entry.post} about={about} answers={answers} />
      ) : (
        <FactLine sight={sight} entry={entry} />
      )}
    </div>
  );
}
