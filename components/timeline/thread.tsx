import type { ReactNode } from "react";
import { sentence } from "@/components/ui/say";
import type { ThreadData } from "./block-data";

/** A Challenge or a conversation. Its card play is collapsed once it has closed. */
export function Thread({ thread, children }: { thread: ThreadData; children: ReactNode }) {
  return (
    <section
      id={`thread-${thread.id}`}
      aria-label={thread.label}
      data-closed={thread.isClosed || undefined}
      className={`thread -mx-1 space-y-4 rounded-xl border bg-raised p-4 ${thread.isLive ? "border-flame/50" : "border-line"}`}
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
        <h2 className="font-book text-lg leading-snug font-semibold">{sentence(thread.title)}</h2>
      </header>
      {children}
    </section>
  );
}
