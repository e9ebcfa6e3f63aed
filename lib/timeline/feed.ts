import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { visibleTo, type Reader } from "@/lib/game/audience";
import type { Channel } from "@/lib/game/fact";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { selectEntries, toEntry, type TimelineEntry } from "./entries";
import { atMost } from "./index-hints";
import { unlessRemoved } from "./removed";

export const MAX_FEED_ENTRIES = 200;
/**
 * The limit on a page's posts, counting Markdown, HTML and text. The entry that passes it is the
 * last.
 */
const MAX_FEED_BYTES = 1_500_000;

/** `body` is a post as it was typed. */
export type FeedEntry = TimelineEntry & { body: string | null };

export interface FeedQuery {
  channel: Channel;
  limit: number;
  before?: string;
  after?: string;
}

/**
 * A page of entries for the API, in the order of adding and not grouped into threads. It holds the
 * newest entries or, with `after`, the next ones.
 */
export async function readFeed(
  db: Db,
  reader: Reader,
  { channel, limit, before, after }: FeedQuery,
): Promise<Result<{ entries: FeedEntry[]; hasMore: boolean }>> {
  const visible = db.selectFrom("entries").where(visibleTo(reader));
  let range = visible.where("channel", "=", channel);
  for (const [side, cursor] of [["<", before] as const, [">", after] as const]) {
    if (!cursor) continue;
    const mark = await visible.select("seq").where("id", "=", cursor).executeTakeFirst();
    if (!mark) return refuse("invalid", "That cursor is not an entry of this game.");
    range = range.where("seq", side, mark.seq);
  }
  const most = Math.min(limit, MAX_FEED_ENTRIES);
  const sizes = await range
    .select("id")
    .select(
      sql<number | null>`(
        select octet_length(body) + octet_length(html) + octet_length(text)
        from posts where id = entries.post_id)`.as("bytes"),
    )
    .orderBy("seq", after ? "asc" : "desc")
    .limit(atMost(most + 1))
    .execute();
  const ids = fitting(sizes.slice(0, most));
  return ok({ entries: await readEntries(db, reader, ids), hasMore: ids.length < sizes.length });
}

/** The ids of the leading entries that fit in one page. */
export function fitting(sizes: { id: string; bytes: number | null }[]): string[] {
  const ids: string[] = [];
  let total = 0;
  for (const { id, bytes } of sizes) {
    if (total >= MAX_FEED_BYTES) break;
    ids.push(id);
    total += bytes ?? 0;
  }
  return ids;
}

/** Those of the named entries that the reader may see, oldest first. */
export async function readEntries(db: Db, reader: Reader, ids: string[]): Promise<FeedEntry[]> {
  if (ids.length === 0) return [];
  const rows = await selectEntries(db, reader)
    .select(
      sql<string | null>`(
        select ${unlessRemoved("posts.body")} from posts where id = entries.post_id)`.as("body"),
    )
    .where("entries.id", "in", ids)
    .orderBy("entries.seq")
    .execute();
  return rows.map((row) => ({ ...toEntry(row, reader), body: row.body }));
}
