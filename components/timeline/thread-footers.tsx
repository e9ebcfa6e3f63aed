import type { ReactNode } from "react";
import { PostClaims } from "@/components/awards/post-claims";
import { ThreadComposer } from "@/components/composer/thread-composer";
import { voicesOf } from "@/components/composer/voices";
import { TurnLine } from "@/components/seat/turn-line";
import { byTask } from "@/lib/game/by-task";
import type { SeatView } from "@/lib/game/seat-view";
import type { Block, ThreadHead } from "@/lib/timeline/page";

/** The footer of each thread, and of each post in a conversation, keyed by thread or entry id. */
export function threadFooters(seatView: SeatView, blocks: Block[]): Record<string, ReactNode> {
  const footers: Record<string, ReactNode> = {};
  for (const { thread, entries } of blocks) {
    if (!thread) continue;
    footers[thread.id] = <ThreadFoot seatView={seatView} thread={thread} />;
    for (const { id, post, isPrivate } of entries) {
      if (post && thread.about !== null && !isPrivate) {
        footers[id] = <PostClaims seatView={seatView} post={post} about={thread.about} />;
      }
    }
  }
  return footers;
}

/** A thread's current step, and a box to write in. */
function ThreadFoot({ seatView, thread }: { seatView: SeatView; thread: ThreadHead }) {
  const turns = seatView.turns.filter((turn) => turn.threadId === thread.id);
  const mine = turns.filter((turn) => turn.seatId === seatView.me.id);
  const others = turns.filter((turn) => turn.seatId !== seatView.me.id);
  const lines = [mine, others].flatMap((some) => byTask(some, seatView.names));
  const isInvited = mine.some(({ source }) => source === "table");
  const mayWrite =
    seatView.me.role !== "spectator" && seatView.game.phase === "play" && !thread.isClosed;
  return (
    <>
      {turns.length > 0 && (
        <ul className="space-y-1 border-t border-line pt-3 text-[0.9375rem]">
          {lines.map(({ turn, seats }) => (
            <li key={turn.id}>
              <TurnLine seatView={seatView} turn={turn} seats={seats} />
            </li>
          ))}
        </ul>
      )}
      {mayWrite && (
        <ThreadComposer
          threadId={thread.id}
          summary={thread.about ? "Join the conversation" : "Write in this thread"}
          label={thread.about ? "What do you remember?" : "Your post in this thread"}
          voices={voicesOf(seatView)}
          isInvited={isInvited}
        />
      )}
    </>
  );
}
