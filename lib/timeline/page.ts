import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { prepared } from "@/db/prepared";
import type { Phrase } from "@/lib/engine/phrase";
import { visibleTo, type Reader } from "@/lib/game/audience";
import type { Channel } from "@/lib/game/fact";
import { isId } from "@/lib/platform/ids";
import {
  atMost,
  FAR_END,
  isUnreadBy,
  selectEntries,
  toEntry,
  type EntryRow,
  type TimelineEntry,
} from "./entries";

/** How many blocks the newest page holds, and how many each "earlier" link adds. */
const PAGE = 30;
/** A page ends with the block that takes it past this many entries, or bytes of posts. */
const SOFT_LIMIT = { entries: 300, bytes: 1_500_000 };
/**
 * Only this limit splits a thread between pages. A response holds each post twice, and Vercel's
 * limit is 4.5 MB.
 */
const HARD_LIMIT = { entries: 600, bytes: 2_000_000 };

export interface ThreadHead {
  id: string;
  kind: string;
  title: Phrase;
  about: string | null;
  isClosed: boolean;
}

/** One item of a timeline: an entry with its replies, or a whole thread. */
export interface Block {
  /** The id of its first entry. */
  id: string;
  sceneTitle: string | null;
  thread: ThreadHead | null;
  entries: TimelineEntry[];
}

export interface TimelinePage {
  blocks: Block[];
  /** The entry to start from for a page that reaches further back. */
  earlier: string | null;
  /** The entry to go on from, if this page stops short of the end. */
  later: string | null;
  /** An unread post above the start of the page, such as a late reply. */
  unreadAbove: string | null;
}

interface BlockDetails {
  position: number;
  sceneTitle: string | null;
  thread: ThreadHead | null;
}

type PageQuery = Reader & {
  channel: Channel;
  from: string | null;
  startsThere: boolean;
  hasText: boolean;
};

const PARAMETER_TYPES = {
  gameId: "uuid",
  memberId: "uuid",
  channel: "text",
  from: "uuid",
  startsThere: "boolean",
  hasText: "boolean",
};

/**
 * A page of a timeline. It starts at the entry or thread `from`, if that is before the newest page.
 * Otherwise it is the newest page, extended back to the reader's first unread block. `isToDraw`
 * leaves out posts' plain `text`, except in conversations, where claims need it.
 */
export async function readTimeline(
  db: Db,
  reader: Reader,
  channel: Channel,
  from?: string,
  { isToDraw = false } = {},
): Promise<TimelinePage> {
  const query = { ...reader, channel, from: isId(from) ? from : null, hasText: !isToDraw };
  let rows = await selectPage(db, { ...query, startsThere: false });
  // Very long posts can fill a page before it gets to the one that was asked for.
  if (
    query.from &&
    rows[0]?.later &&
    !rows.some((row) => [row.id, row.threadId].includes(query.from))
  ) {
    const exact = await selectPage(db, { ...query, startsThere: true });
    if (exact.length > 0) rows = exact;
  }
  const { earlier = null, later = null, unreadAbove = null } = rows[0] ?? {};
  const blocks = intoBlocks(rows.map((row) => [row, toEntry(row, reader)]));
  return { blocks, earlier, later, unreadAbove };
}

/** Each subquery walks an index from a known position, so the cost doesn't grow with the game. */
const selectPage = prepared((db, query: PageQuery) => {
  const inChannel = sql`${visibleTo(query)} and entries.channel = ${query.channel}`;
  const start = sql<number>`(select position from start)`;
  const blocksBefore = (position: RawBuilder<number>): RawBuilder<unknown> => sql`(
    select distinct on (position) id, position from entries
    where ${inChannel} and position < ${position} order by position desc limit ${atMost(PAGE)}
  ) blocks`;
  const isPast = ({ entries, bytes }: typeof SOFT_LIMIT): RawBuilder<boolean> =>
    sql`(entries > ${sql.lit(entries)} or bytes > ${sql.lit(bytes)})`;

  const hasText = sql<boolean>`(${query.hasText}
    or (select about is not null from threads where id = entries.thread_id))`;

  const entries = selectEntries(db, query, sql`(select * from ahead where is_on_page)`, hasText)
    .orderBy("entries.position")
    .orderBy("entries.seq")
    .select([
      "entries.position",
      sql<string | null>`(select title from scenes where id = entries.scene_id)`.as("sceneTitle"),
      sql<ThreadHead | null>`(
        select json_build_object('id', id, 'kind', kind, 'title', title, 'about', about,
          'isClosed', closed_batch is not null)
        from threads where id = entries.thread_id)`.as("thread"),
      sql`(select id from ${blocksBefore(start)} order by position limit 1)`.as("earlier"),
      sql`(select id from ahead where not is_on_page order by position, seq limit 1)`.as("later"),
      sql`(select id from unread where post_id is not null and position < ${start}
        order by seq limit 1)`.as("unreadAbove"),
    ]);

  return sql<EntryRow & BlockDetails & Omit<TimelinePage, "blocks">>`
    with unread as materialized (
      select id, seq, position, post_id from entries
      where ${visibleTo(query)} and ${isUnreadBy(query, query.channel)}
    ), named as materialized (
      select * from entries where id = ${query.from} or thread_id = ${query.from}
    ), start as materialized (
      select
        case when ${query.startsThere} then position else coalesce(least(position,
          (select min(position) from ${blocksBefore(sql.lit(FAR_END))}),
          (select min(position) from unread where ${query.from}::uuid is null)), 0)
        end as position,
        case when ${query.startsThere} then seq else 0 end as seq
      from (select min(position) as position, min(seq) as seq from named entries where ${inChannel}) it
    ), totals as (
      select *, count(*) over so_far as entries,
        coalesce(sum((select octet_length(html) from posts where id = post_id)) over so_far, 0) as bytes
      from (
        select * from entries
        where ${inChannel} and (position, seq) >= (${start}, (select seq from start))
        order by position, seq limit ${atMost(HARD_LIMIT.entries + 1)}
      ) next window so_far as (order by position, seq)
    ), ahead as (
      select *, entries = 1 or not ${isPast(HARD_LIMIT)} and position <= (
        select coalesce(min(position), ${sql.lit(FAR_END)}) from totals where ${isPast(SOFT_LIMIT)}
      ) as is_on_page from totals
    )
    ${entries}`;
}, PARAMETER_TYPES);

function intoBlocks(entries: [BlockDetails, TimelineEntry][]): Block[] {
  const blocks = new Map<number, Block>();
  for (const [{ position, sceneTitle, thread }, entry] of entries) {
    const block = blocks.get(position) ?? { id: entry.id, sceneTitle, thread, entries: [] };
    block.entries.push(entry);
    blocks.set(position, block);
  }
  return [...blocks.values()];
}
