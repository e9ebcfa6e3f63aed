import type { ReactNode } from "react";
import { PostClaims } from "@/components/awards/post-claims";
import { ThreadComposer } from "@/components/composer/thread-composer";
import { voicesOf } from "@/components/composer/voices";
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

/** A box to write in. If the seat is invited to write there, their decision has the box instead. */
function ThreadFoot({ seatView, thread }: { seatView: SeatView; thread: ThreadHead }) {
  const { me, game, turns } = seatView;
  const isInvited = turns.some(
    ({ threadId, seatId, source }) =>
      threadId === thread.id && seatId === me.id && source === "table",
  );
  const mayWrite = me.role !== "spectator" && game.phase === "play" && !thread.isClosed;
  return (
    mayWrite &&
    !isInvited && (
      <ThreadComposer
        threadId={thread.id}
        summary={thread.about ? "Join the conversation" : "Write in this thread"}
        label={thread.about ? "What do you remember?" : "Your post in this thread"}
        voices={voicesOf(seatView)}
      />
    )
  );
}
