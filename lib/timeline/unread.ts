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

/** Moves the reader's mark up to the newest of these entries. It never moves back. */
export async function markRead(db: Db, reader: Reader, entryIds: string[]): Promise<void> {
  const ids = entryIds.filter(isId);
  if (ids.length === 0) return;
  const newest = db
    .selectFrom("entries")
    .select(["channel", "seq"])
    .where(visibleTo(reader))
    .where("id", "in", ids)
    .orderBy("seq", "desc")
    .limit(1);
  await sql`
    update members set read_marks = read_marks || jsonb_build_object(newest.channel, newest.seq)
    from (${newest}) newest
    where members.id = ${reader.memberId}
      and newest.seq > coalesce((read_marks ->> newest.channel)::int, 0)`.execute(db);
}
