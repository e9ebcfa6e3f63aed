import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import { visibleTo, type Reader } from "@/lib/game/audience";
import { CHANNELS, type Channel } from "@/lib/game/fact";
import { isId } from "@/lib/platform/ids";
import { isUnreadBy } from "./entries";

/** Unread posts in each channel. Card plays are marked in the timeline, but not counted. */
export function unreadCounts(reader: Reader): RawBuilder<Record<Channel, number>> {
  const counts = CHANNELS.map(
    (channel) => sql`${sql.lit(channel)}, (
      select count(post_id) from entries
      where ${visibleTo(reader)} and ${isUnreadBy(reader, sql.lit(channel))})`,
  );
  return sql`json_build_object(${sql.join(counts)})`;
}

export function countUnread(db: Db, reader: Reader): Promise<Record<Channel, number>> {
  return selectValue(db, unreadCounts(reader));
}

/**
 * Moves the reader's mark forward to the newest of these entries. A new reply can be shown far
 * above older unread entries, so the mark stops short of any unread entry lower on the page.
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
    .where(isUnreadBy(reader, sql.ref("seen.channel")))
    .where(sql<boolean>`entries.position > seen.position`);
  await sql`
    update members set read_marks = read_marks || jsonb_build_object(mark.channel, mark.seq)
    from (select channel, least(seq, (${below})) as seq from (${seen}) seen) mark
    where members.id = ${reader.memberId}
      and mark.seq > coalesce((read_marks ->> mark.channel)::int, 0)`.execute(db);
}
