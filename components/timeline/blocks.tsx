"use client";

import { useMemo, type ReactNode } from "react";
import type { Voice } from "@/components/composer/voices";
import { unpack, type Packed } from "@/components/ui/packed";
import type { Channel } from "@/lib/game/fact";
import type { BlockData, EntryData, PostData } from "./block-data";
import { FactLine } from "./fact-line";
import { PostView } from "./post";
import { PostActions } from "./post-actions";
import { Thread } from "./thread";

interface BlocksProps {
  channel: Channel;
  blocks: Packed<BlockData[]>;
  /** Server-rendered footers, keyed by the id of their thread or entry. */
  footers: Record<string, ReactNode>;
  voices: Voice[];
}

function isPost(entry: EntryData): entry is PostData {
  return "html" in entry;
}

/**
 * A page's entries. This is a client component for speed: as a server component, every element
 * would be serialised and sent both as HTML and as React's payload, and again after every move.
 */
export function Blocks({ channel, blocks: packed, footers, voices }: BlocksProps) {
  const blocks = useMemo(() => unpack(packed), [packed]);
  const draw = (entry: EntryData, mayFold = true): ReactNode =>
    isPost(entry) ? (
      <PostView key={entry.id} post={entry} channel={channel}>
        {footers[entry.id]}
      </PostView>
    ) : (
      <FactLine key={entry.id} fact={entry} mayFold={mayFold} />
    );

  return (
    <>
      {blocks.map(({ scene, thread, entries }) => (
        <div key={entries[0]?.id}>
          {scene && <p className="eyebrow mb-3 text-center">{scene}</p>}
          {thread ? (
            <Thread thread={thread}>
              {entries.map((entry) => draw(entry, !thread.isConversation))}
              {footers[thread.id]}
            </Thread>
          ) : (
            entries[0] && draw(entries[0])
          )}
          {!thread && entries.length > 1 && (
            <div className="mt-3 ml-1 space-y-4 border-l border-line pl-4 sm:ml-4">
              {entries.slice(1).map((reply) => draw(reply))}
            </div>
          )}
        </div>
      ))}
      <PostActions
        channel={channel}
        posts={blocks.flatMap(({ entries }) => entries.filter(isPost))}
        voices={voices}
      />
    </>
  );
}
