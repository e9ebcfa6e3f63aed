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

/** Blocks in a page that opens at the end, and in each step backwards. */
const PAGE = 30;
/** A page ends with the block that takes it past this many entries, or bytes of posts. */
const FULL = { entries: 300, bytes: 1_500_000 };
/** Only here is a thread cut in two. A page carries its posts twice, and Vercel stops at 4.5 MB. */
const BURSTING = { entries: 600, bytes: 2_000_000 };

export interface ThreadHead {
  id: string;
  kind: string;
  title: Phrase;
  about: string | null;
  isClosed: boolean;
}

/** What stands at one place in a timeline: an entry with any replies to it, or a whole thread. */
export interface Block {
  /** Its first entry's. */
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

interface Surroundings {
  position: number;
  sceneTitle: string | null;
  thread: ThreadHead | null;
}

type Place = Reader & {
  channel: Channel;
  from: string | null;
  startsThere: boolean;
  hasText: boolean;
};

const UNSEEN = {
  gameId: "uuid",
  memberId: "uuid",
  channel: "text",
  from: "uuid",
  startsThere: "boolean",
  hasText: "boolean",
};

/**
 * A page of a timeline. It starts at the entry or thread `from` if that is given and far enough back;
 * otherwise it holds the last blocks, and reaches back to the reader's first unread one. To be drawn,
 * a post needs its plain `text` only in a conversation, whose sentences can be claimed.
 */
export async function readTimeline(
  db: Db,
  reader: Reader,
  channel: Channel,
  from?: string,
  { isToDraw = false } = {},
): Promise<TimelinePage> {
  const place = { ...reader, channel, from: isId(from) ? from : null, hasText: !isToDraw };
  let rows = await selectPage(db, { ...place, startsThere: false });
  // Very long posts can fill a page before it gets to the one that was asked for.
  if (
    place.from &&
    rows[0]?.later &&
    !rows.some((row) => [row.id, row.threadId].includes(place.from))
  ) {
    const exact = await selectPage(db, { ...place, startsThere: true });
    if (exact.length > 0) rows = exact;
  }
  const { earlier = null, later = null, unreadAbove = null } = rows[0] ?? {};
  const blocks = intoBlocks(rows.map((row) => [row, toEntry(row, reader)]));
  return { blocks, earlier, later, unreadAbove };
}

/** Every part walks one index from a known place, so none costs more as the game grows. */
const selectPage = prepared((db, place: Place) => {
  const inChannel = sql`${visibleTo(place)} and entries.channel = ${place.channel}`;
  const start = sql<number>`(select position from start)`;
  const blocksBefore = (position: RawBuilder<number>): RawBuilder<unknown> => sql`(
    select distinct on (position) id, position from entries
    where ${inChannel} and position < ${position} order by position desc limit ${atMost(PAGE)}
  ) blocks`;
  const isPast = ({ entries, bytes }: typeof FULL): RawBuilder<boolean> =>
    sql`(entries > ${sql.lit(entries)} or bytes > ${sql.lit(bytes)})`;

  const hasText = sql<boolean>`(${place.hasText}
    or (select about is not null from threads where id = entries.thread_id))`;

  const entries = selectEntries(db, place, sql`(select * from ahead where is_on_page)`, hasText)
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

  return sql<EntryRow & Surroundings & Omit<TimelinePage, "blocks">>`
    with unread as materialized (
      select id, seq, position, post_id from entries
      where ${visibleTo(place)} and ${isUnreadBy(place, place.channel)}
    ), named as materialized (
      select * from entries where id = ${place.from} or thread_id = ${place.from}
    ), start as materialized (
      select
        case when ${place.startsThere} then position else coalesce(least(position,
          (select min(position) from ${blocksBefore(sql.lit(FAR_END))}),
          (select min(position) from unread where ${place.from}::uuid is null)), 0)
        end as position,
        case when ${place.startsThere} then seq else 0 end as seq
      from (select min(position) as position, min(seq) as seq from named entries where ${inChannel}) it
    ), totals as (
      select *, count(*) over so_far as entries,
        coalesce(sum((select octet_length(html) from posts where id = post_id)) over so_far, 0) as bytes
      from (
        select * from entries
        where ${inChannel} and (position, seq) >= (${start}, (select seq from start))
        order by position, seq limit ${atMost(BURSTING.entries + 1)}
      ) next window so_far as (order by position, seq)
    ), ahead as (
      select *, entries = 1 or not ${isPast(BURSTING)} and position <= (
        select coalesce(min(position), ${sql.lit(FAR_END)}) from totals where ${isPast(FULL)}
      ) as is_on_page from totals
    )
    ${entries}`;
}, UNSEEN);

function intoBlocks(entries: [Surroundings, TimelineEntry][]): Block[] {
  const blocks = new Map<number, Block>();
  for (const [{ position, sceneTitle, thread }, entry] of entries) {
    const block = blocks.get(position) ?? { id: entry.id, sceneTitle, thread, entries: [] };
    block.entries.push(entry);
    blocks.set(position, block);
  }
  return [...blocks.values()];
}
