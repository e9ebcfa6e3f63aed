import type { Gap } from "@/lib/timeline/page-rows";
import type { BlockData, EntryData } from "./block-data";
import { isPost } from "./rows";

/** A long exchange shows its newest replies. It isn't worth a tap to see fewer than `fewestAway`. */
const REPLIES = { shown: 5, fewestAway: 5 };

interface Page {
  blocks: BlockData[];
  gaps: Gap[];
}

/**
 * Leaves out what comes when it is opened: older replies, and a closed thread's card play. It never
 * leaves out an entry that is unread or `kept`, nor the replies that follow one.
 */
export function foldAway(page: Page, kept: string[]): Page {
  const keeps = new Set(kept);
  const blocks = page.blocks.map((block) =>
    withoutPlay(withoutOlderReplies(block, page.gaps, keeps), page.gaps, keeps),
  );
  const shown = new Set(blocks.flatMap(({ entries }) => entries.map(({ id }) => id)));
  return { blocks, gaps: page.gaps.filter(({ after }) => after === null || shown.has(after)) };
}

function withoutOlderReplies(block: BlockData, gaps: Gap[], keeps: Set<string>): BlockData {
  const [head, ...replies] = block.entries;
  const newest = replies.filter(isPost).at(-REPLIES.shown);
  const gapAfter = ({ id }: EntryData): Gap | undefined => gaps.find(({ after }) => after === id);
  if (!head || !newest || gapAfter(head)) return block;
  const from = replies.findIndex(
    (entry) => entry === newest || entry.isUnread || keeps.has(entry.id) || gapAfter(entry)?.unread,
  );
  const away = replies.slice(0, from);
  const posts = away.filter(isPost).length;
  if (!away[0] || posts < REPLIES.fewestAway) return block;
  // A link to a reply that is folded away has to load it.
  const shown = replies.slice(from).map((entry) => {
    const answered = isPost(entry) && away.find(({ id }) => id === entry.answers?.id);
    return answered ? { ...entry, answers: { id: answered.id } } : entry;
  });
  const older = { id: away[0].id, posts: away.some(gapAfter) ? undefined : posts };
  return { ...block, older, entries: [head, ...shown] };
}

function withoutPlay(block: BlockData, gaps: Gap[], keeps: Set<string>): BlockData {
  const { thread, entries } = block;
  if (!thread?.isClosed || thread.isConversation) return block;
  const play = entries
    .slice(1)
    .filter((entry) => !isPost(entry) && entry.weight === "mechanic" && !entry.moment);
  if (!play[0]) return block;
  const away = play.some(({ id }) => keeps.has(id))
    ? []
    : play.filter(({ id, isUnread }) => !isUnread && !gaps.some(({ after }) => after === id));
  return {
    ...block,
    thread: { ...thread, play: { id: play[0].id, isAway: away.length > 0 } },
    entries: entries.filter((entry) => !away.includes(entry)),
  };
}

/** What a page that shows these blocks must keep, so that new replies don't fold away those in sight. */
export function firstReplies(blocks: BlockData[]): string[] {
  return blocks.flatMap(({ entries }) => entries.slice(1).find(isPost)?.id ?? []);
}
