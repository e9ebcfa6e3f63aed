import { ThreadComposer } from "@/components/composer/thread-composer";
import { voicesOf } from "@/components/composer/voices";
import { TurnLine } from "@/components/table/turn-line";
import { Say } from "@/components/ui/say";
import { phraseText } from "@/lib/engine/phrase";
import type { Sight } from "@/lib/games/sight";
import type { TimelineEntry } from "@/lib/timeline/entries";
import type { ThreadHead } from "@/lib/timeline/page";
import { Entry } from "./entry";

interface ThreadProps {
  sight: Sight;
  thread: ThreadHead;
  entries: TimelineEntry[];
}

/** A Challenge or a conversation. It shows its current step, and folds its card play when done. */
export function Thread({ sight, thread, entries }: ThreadProps) {
  const turns = sight.turns.filter((turn) => turn.threadId === thread.id);
  const isLive = turns.some((turn) => turn.blocking);
  const isInvited = turns.some(
    ({ seatId, source }) => seatId === sight.me.id && source === "table",
  );
  const mayWrite = sight.me.role !== "spectator" && sight.game.phase === "play" && !thread.isClosed;
  return (
    <section
      id={`thread-${thread.id}`}
      aria-label={`${thread.kind}: ${phraseText(thread.title, sight.names)}`}
      data-closed={thread.isClosed || undefined}
      className={`thread -mx-1 space-y-4 rounded-xl border bg-raised p-4 ${isLive ? "border-flame/50" : "border-line"}`}
    >
      <header>
        <div className="flex items-center justify-between gap-2">
          <p className="eyebrow">{thread.kind}</p>
          {thread.isClosed && (
            <label className="-my-2 flex shrink-0 items-center gap-1.5 py-2 text-sm text-soft">
              <input type="checkbox" className="unfold size-4" /> Show the play
            </label>
          )}
        </div>
        <h2 className="font-book text-lg leading-snug font-semibold">
          <Say phrase={thread.title} names={sight.names} />
        </h2>
      </header>
      {entries.map((entry) => (
        <Entry
          key={entry.id}
          sight={sight}
          entry={entry}
          about={thread.about}
          answers={entries.find(({ id }) => id === entry.post?.replyTo)}
        />
      ))}
      {turns.length > 0 && (
        <ul className="space-y-1 border-t border-line pt-3 text-[0.9375rem]">
          {turns.map((turn) => (
            <li key={turn.id}>
              <TurnLine sight={sight} turn={turn} />
            </li>
          ))}
        </ul>
      )}
      {mayWrite && (
        <ThreadComposer
          threadId={thread.id}
          summary={thread.about ? "Join the conversation" : "Write in this thread"}
          label={thread.about ? "What do you remember?" : "Your post in this thread"}
          voices={voicesOf(sight)}
          isInvited={isInvited}
        />
      )}
    </section>
  );
}
