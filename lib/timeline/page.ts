import { sql } from "kysely";
import type { Db } from "@/db/connection";
import type { Phrase } from "@/lib/engine/phrase";
import { visibleTo, type Reader } from "@/lib/games/audience";
import { isId } from "@/lib/games/load-table";
import { isUnreadBy, selectEntries, toEntry, type TimelineEntry } from "./entries";
import type { Channel } from "./fact";

/** Blocks in a page that opens at the end, and in each step backwards. */
const PAGE = 30;
/** A page that starts further back runs on for at most this many entries. */
const MOST_ENTRIES = 300;
/** …or this many bytes of posts. A page carries them twice, and Vercel stops at 4.5 MB. */
const MOST_BYTES = 1_500_000;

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

type Start = Pick<TimelinePage, "earlier" | "unreadAbove"> & { start: number };

interface Surroundings {
  position: number;
  sceneTitle: string | null;
  thread: ThreadHead | null;
}

/**
 * A page of a timeline. It starts at the entry or thread `from` if that is given and far enough back;
 * otherwise it holds the last blocks, and reaches back to the reader's first unread one.
 */
export async function readTimeline(
  db: Db,
  reader: Reader,
  channel: Channel,
  from?: string,
): Promise<TimelinePage> {
  const { start, ...above } = await findStart(db, reader, channel, isId(from) ? from : undefined);
  const rest = selectEntries(db, reader)
    .where("entries.channel", "=", channel)
    .where("entries.position", ">=", start)
    .orderBy("entries.position")
    .orderBy("entries.seq");
  // A thread is never cut in two: the page ends with the block that takes it over the limit, and
  // one entry more says where the next begins.
  const sizes = rest
    .clearSelect()
    .select(["entries.position", "entries.seq"])
    .select(sql`(select octet_length(html) from posts where id = entries.post_id)`.as("bytes"))
    .limit(MOST_ENTRIES + 1);
  const end = sql`
    select min(position) from (
      select position, count(*) over so_far as entries, sum(bytes) over so_far as bytes
      from (${sizes}) sizes window so_far as (order by position, seq)
    ) totals where entries > ${MOST_ENTRIES} or bytes > ${MOST_BYTES}`;
  const isOnPage = sql<boolean>`entries.position <= coalesce((${end}), 2147483647)`;
  const next = rest
    .clearSelect()
    .select("entries.id")
    .where(sql<boolean>`not ${isOnPage}`)
    .limit(1);
  const rows = await rest
    .where(isOnPage)
    .select(["entries.position", next.as("later")])
    .select(
      sql<string | null>`(select title from scenes where id = entries.scene_id)`.as("sceneTitle"),
    )
    .select(
      sql<ThreadHead | null>`(
        select json_build_object('id', id, 'kind', kind, 'title', title, 'about', about,
          'isClosed', closed_batch is not null)
        from threads where id = entries.thread_id)`.as("thread"),
    )
    .execute();
  const blocks = intoBlocks(rows.map((row) => [row, toEntry(row, reader)]));
  return { blocks, ...above, later: rows[0]?.later ?? null };
}

async function findStart(
  db: Db,
  reader: Reader,
  channel: Channel,
  from: string | undefined,
): Promise<Start> {
  const entries = db.selectFrom("entries").where(visibleTo(reader)).where("channel", "=", channel);
  const backwards = entries
    .select(["id", "position"])
    .distinctOn("position")
    .orderBy("position", "desc")
    .limit(PAGE);
  const anchor = from
    ? entries
        .select("position")
        .where((eb) => eb.or([eb("id", "=", from), eb("threadId", "=", from)]))
        .limit(1)
    : entries.select(sql`min(position)`.as("position")).where(isUnreadBy(reader));
  const unreadAbove = entries
    .select("id")
    .where(isUnreadBy(reader))
    .where("postId", "is not", null)
    .where("position", "<", sql<number>`start`)
    .orderBy("seq")
    .limit(1);
  const { rows } = await sql<Start>`
    select start, (
      select id from (${backwards.where("position", "<", sql<number>`start`)}) page
      order by position limit 1
    ) as earlier, (${unreadAbove}) as unread_above
    from (
      select coalesce(least((select min(position) from (${backwards}) last), (${anchor})), 0) as start
    ) found`.execute(db);
  return rows[0] ?? { start: 0, earlier: null, unreadAbove: null };
}

function intoBlocks(entries: [Surroundings, TimelineEntry][]): Block[] {
  const blocks = new Map<number, Block>();
  for (const [{ position, sceneTitle, thread }, entry] of entries) {
    const block = blocks.get(position) ?? { id: entry.id, sceneTitle, thread, entries: [] };
    block.entries.push(entry);
    blocks.set(position, block);
  }
  return [...blocks.values()];
}
