import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { visibleTo, type Reader } from "@/lib/games/audience";
import { isId } from "@/lib/games/load-table";
import { isUnreadBy } from "./entries";
import type { Channel } from "./fact";

/** Unread posts in each channel. Card plays are marked in the timeline, but not counted. */
export async function countUnread(db: Db, reader: Reader): Promise<Record<Channel, number>> {
  const rows = await db
    .selectFrom("entries")
    .select((eb) => ["channel", eb.fn.countAll<number>().as("count")])
    .where(visibleTo(reader))
    .where(isUnreadBy(reader))
    .where("postId", "is not", null)
    .groupBy("channel")
    .execute();
  const counts = { story: 0, talk: 0, huddle: 0 };
  for (const { channel, count } of rows) counts[channel] = count;
  return counts;
}

/**
 * Moves the reader's mark up to the newest of these entries, and never back. A fresh reply can stand
 * far above older news, so the mark stops short of anything unread that lies further down.
 */
export async function markRead(db: Db, reader: Reader, entryIds: string[]): Promise<void> {
  const ids = entryIds.filter(isId);
  if (ids.length === 0) return;
  const visible = db
    .selectFrom("entries")
    .where(visibleTo(reader))
    .where(sql<boolean>`fact ->> 'isAnonymous' is null`);
  const seen = visible
    .select((eb) => ["channel", eb.fn.max("seq").as("seq"), eb.fn.max("position").as("position")])
    .where("id", "in", ids)
    .groupBy("channel");
  const below = visible
    .select(sql`min(entries.seq) - 1`.as("seq"))
    .where(isUnreadBy(reader))
    .where(sql<boolean>`entries.channel = seen.channel and entries.position > seen.position`);
  await sql`
    update members set read_marks = read_marks || jsonb_build_object(mark.channel, mark.seq)
    from (select channel, least(seq, (${below})) as seq from (${seen}) seen) mark
    where members.id = ${reader.memberId}
      and mark.seq > coalesce((read_marks ->> mark.channel)::int, 0)`.execute(db);
}
