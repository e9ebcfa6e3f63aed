"use client";

import { Fragment, useMemo, useState, type ReactNode } from "react";
import type { Voice } from "@/components/composer/voices";
import { unpack, type Packed } from "@/components/ui/packed";
import type { Channel } from "@/lib/game/fact";
import type { Gap } from "@/lib/timeline/page-rows";
import type { BlockData, EntryData, PostData } from "./block-data";
import { FactLine } from "./fact-line";
import { GapLinks } from "./gap";
import { PostView } from "./post";
import { PostActions } from "./post-actions";
import { setupBlocks, SetupFold } from "./setup-fold";
import { Thread } from "./thread";
import { useScrollToOwnPost } from "./use-own-post";

/** What greets someone who has been away, above the block that has the entry `above`. */
export interface Arrival {
  above: string;
  node: ReactNode;
}

interface BlocksProps {
  channel: Channel;
  blocks: Packed<BlockData[]>;
  /** Server-rendered footers, keyed by the id of their thread or entry. */
  footers: Record<string, ReactNode>;
  voices: Voice[];
  gaps: Gap[];
  isSettingUp: boolean;
  arrival?: Arrival;
}

function isPost(entry: EntryData): entry is PostData {
  return "html" in entry;
}

/**
 * A page's entries. This is a client component for speed: as a server component, every element
 * would be serialised and sent both as HTML and as React's payload, and again after every move.
 */
export function Blocks(props: BlocksProps) {
  const { channel, blocks: packed, footers, voices, gaps } = props;
  const blocks = useMemo(() => unpack(packed), [packed]);
  const posts = useMemo(() => blocks.flatMap(({ entries }) => entries.filter(isPost)), [blocks]);
  useScrollToOwnPost(posts);
  const folded = setupBlocks(blocks, props.isSettingUp);
  // Kept as the page opened with it. Reading ends the absence, and the page would shift without it.
  const [arrival] = useState(props.arrival);
  const gapAfter = (id: string | null | undefined, isInside: boolean): ReactNode => {
    const gap = gaps.find((each) => each.after === id && each.isInside === isInside);
    return gap && <GapLinks key={`gap-${id}`} gap={gap} channel={channel} />;
  };
  const draw = (entry: EntryData, mayFold = true): ReactNode =>
    isPost(entry) ? (
      <PostView key={entry.id} post={entry} channel={channel}>
        {footers[entry.id]}
      </PostView>
    ) : (
      <FactLine key={entry.id} fact={entry} mayFold={mayFold} />
    );

  const drawBlock = ({ scene, thread, entries }: BlockData): ReactNode[] => [
    <div key={entries[0]?.id}>
      {scene && (
        <p dir="auto" className="eyebrow mb-3 overflow-y-clip text-center">
          {scene}
        </p>
      )}
      {thread ? (
        <Thread thread={thread}>
          {entries.flatMap((entry) => [
            draw(entry, !thread.isConversation),
            gapAfter(entry.id, true),
          ])}
          {footers[thread.id]}
        </Thread>
      ) : (
        entries[0] && draw(entries[0])
      )}
      {!thread && (entries.length > 1 || gapAfter(entries[0]?.id, true)) && (
        <div className="mt-3 ml-1 space-y-4 border-l border-line pl-4 sm:ml-4">
          {entries.flatMap((entry, index) => [index > 0 && draw(entry), gapAfter(entry.id, true)])}
        </div>
      )}
    </div>,
    gapAfter(entries.at(-1)?.id, false),
  ];
  const isArrival = ({ entries }: BlockData): boolean =>
    entries.some(({ id }) => id === arrival?.above);
  const greeting = <Fragment key="arrival">{arrival?.node}</Fragment>;
  const setup = blocks.slice(0, folded);

  return (
    <>
      {gapAfter(null, false)}
      {setup.some(isArrival) && greeting}
      {folded > 0 && <SetupFold>{setup.flatMap(drawBlock)}</SetupFold>}
      {blocks.slice(folded).flatMap((block) => [isArrival(block) && greeting, ...drawBlock(block)])}
      <PostActions channel={channel} posts={posts} voices={voices} />
    </>
  );
}
