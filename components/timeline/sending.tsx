import { useSeat } from "@/components/seat/context";
import { wordsOf, type UnderWay } from "@/components/seat/under-way";
import type { Channel } from "@/lib/game/fact";
import type { BlockData, PostData } from "./block-data";

/** Words that are on their way. */
export interface SendingData {
  key: string;
  words: string;
  /** The block that they will join. Without one, they will follow the last. */
  block?: BlockData;
}

/** The reader's posts that are on their way to this timeline. */
export function sendingTo(channel: Channel, blocks: BlockData[], all: UnderWay[]): SendingData[] {
  return all.flatMap((sent) => {
    const words = wordsOf(sent);
    const to = sent.request as { channel?: Channel; threadId?: string; entryId?: string };
    const block = blocks.find(({ thread, entries }) =>
      to.threadId ? thread?.id === to.threadId : entries.some(({ id }) => id === to.entryId),
    );
    const isHere = block !== undefined || (to.channel ?? "story") === channel;
    return words && isHere ? { key: sent.request.key, words, block } : [];
  });
}

/** A post as it will be once the reader's reactions have arrived. */
export function withReactions(post: PostData, all: UnderWay[], name: string): PostData {
  return all.reduce((before, { command, request }) => {
    if (command !== "react" || request.entryId !== post.id) return before;
    const { kind, isOn } = request;
    const reacted = before.reacted.filter((it) => it !== kind);
    const others = (before.reactions ?? []).filter((it) => !it.isMine || it.kind !== kind);
    const reactions = isOn ? [...others, { kind, name, isMine: true }] : others;
    return {
      ...before,
      reacted: isOn ? [...reacted, kind] : reacted,
      reactions: reactions.length > 0 ? reactions : undefined,
    };
  }, post);
}

/** The words as they were typed, since only the server renders Markdown. */
export function Sending({ words }: { words: string }) {
  const { language } = useSeat();
  return (
    <div data-sending>
      <p role="status" className="byline animate-pulse text-sm text-soft">
        Sending…
      </p>
      <p dir="auto" lang={language} className="prose whitespace-pre-wrap text-soft">
        {words}
      </p>
    </div>
  );
}
