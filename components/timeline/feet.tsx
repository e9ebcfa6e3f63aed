import type { ReactNode } from "react";
import { PostClaims } from "@/components/claims/post-claims";
import { ThreadComposer } from "@/components/composer/thread-composer";
import { voicesOf } from "@/components/composer/voices";
import { TurnLine } from "@/components/table/turn-line";
import { phraseText } from "@/lib/engine/phrase";
import type { Sight, TurnSight } from "@/lib/games/sight";
import type { Block, ThreadHead } from "@/lib/timeline/page";

/** What a seat can do at the foot of each thread, and of each post in a conversation, by their ids. */
export function feetOf(sight: Sight, blocks: Block[]): Record<string, ReactNode> {
  const feet: Record<string, ReactNode> = {};
  for (const { thread, entries } of blocks) {
    if (!thread) continue;
    feet[thread.id] = <ThreadFoot sight={sight} thread={thread} />;
    for (const { id, post, isPrivate } of entries) {
      if (post && thread.about !== null && !isPrivate) {
        feet[id] = <PostClaims sight={sight} post={post} about={thread.about} />;
      }
    }
  }
  return feet;
}

/** The reader's own turns first, then one line for all who have the same task. */
function byTask({ me, names }: Sight, turns: TurnSight[]): { turn: TurnSight; seats: string[] }[] {
  const lines = new Map<string, { turn: TurnSight; seats: string[] }>();
  const isMine = (turn: TurnSight): boolean => turn.seatId === me.id;
  for (const turn of [...turns.filter(isMine), ...turns.filter((turn) => !isMine(turn))]) {
    const key = isMine(turn) ? turn.id : phraseText(turn.task, names);
    const line = lines.get(key) ?? { turn, seats: [] };
    lines.set(key, { ...line, seats: [...line.seats, turn.seatId] });
  }
  return [...lines.values()];
}

/** A thread's current step, and a box to write in. */
function ThreadFoot({ sight, thread }: { sight: Sight; thread: ThreadHead }) {
  const turns = sight.turns.filter((turn) => turn.threadId === thread.id);
  const isInvited = turns.some(
    ({ seatId, source }) => seatId === sight.me.id && source === "table",
  );
  const mayWrite = sight.me.role !== "spectator" && sight.game.phase === "play" && !thread.isClosed;
  return (
    <>
      {turns.length > 0 && (
        <ul className="space-y-1 border-t border-line pt-3 text-[0.9375rem]">
          {byTask(sight, turns).map(({ turn, seats }) => (
            <li key={turn.id}>
              <TurnLine sight={sight} turn={turn} seats={seats} />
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
    </>
  );
}
