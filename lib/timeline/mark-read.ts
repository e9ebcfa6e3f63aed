import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { visibleTo, type Reader } from "@/lib/game/audience";
import type { Channel } from "@/lib/game/fact";
import { isId } from "@/lib/platform/ids";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { inTransaction } from "@/lib/transaction/transact";
import { isAfter } from "./index-hints";
import { before, joined, toStored, type Range } from "./read-ranges";
import { IS_MARKABLE, isNewsTo, isUnreadBy } from "./unread";

const NO_ENTRY = refuse("not-found", "That post is not in this game.");

interface Found {
  channel: Channel;
  position: number;
  seq: number;
}

async function findEntries(db: Db, reader: Reader, entryIds: string[]): Promise<Found[]> {
  const ids = entryIds.filter(isId);
  if (ids.length === 0) return [];
  return db
    .selectFrom("entries")
    .select(["channel", "position", "seq"])
    .where(visibleTo(reader))
    .where(IS_MARKABLE)
    .where("id", "in", ids)
    .execute();
}

/** Marks these entries as read, and no others. */
export async function markRead(db: Db, reader: Reader, entryIds: string[]): Promise<void> {
  const seen = await findEntries(db, reader, entryIds);
  for (const channel of new Set(seen.map((entry) => entry.channel))) {
    const added = seen.filter((entry) => entry.channel === channel).map(rangeOf);
    await changeRanges(db, reader, channel, (read) => [...read, ...added]);
  }
}

/** Marks as read an entry and all that was added to its channel before it. */
export async function markReadTo(db: Db, reader: Reader, entryId: string): Promise<Result> {
  const [last] = await findEntries(db, reader, [entryId]);
  if (!last) return NO_ENTRY;
  return changeRanges(db, reader, last.channel, (read) => [...read, [0, last.seq]]);
}

/** Marks as unread an entry and all that stands below it in the timeline. */
export async function markUnreadFrom(db: Db, reader: Reader, entryId: string): Promise<Result> {
  const [first] = await findEntries(db, reader, [entryId]);
  if (!first) return NO_ENTRY;
  const { channel, position, seq } = first;
  return changeRanges(db, reader, channel, async (read, trx) => {
    // A late reply is newer than the entry but stands above it, so it stays read.
    const above = await trx
      .selectFrom("entries")
      .select("seq")
      .where(visibleTo(reader))
      .where("channel", "=", channel)
      .where("seq", ">=", position)
      .where(sql<boolean>`(position, seq) < (${position}, ${seq}) and not ${isUnreadBy(reader)}`)
      .where(IS_MARKABLE)
      .execute();
    return [...before(read, position), ...above.map(rangeOf)];
  });
}

function rangeOf({ seq }: { seq: number }): Range {
  return [seq, seq];
}

/** The member's row is locked, so that two devices don't overwrite each other's ranges. */
function changeRanges(
  db: Db,
  reader: Reader,
  channel: Channel,
  change: (read: Range[], trx: Db) => Range[] | Promise<Range[]>,
): Promise<Result> {
  return inTransaction(db, async (trx) => {
    const member = await trx
      .selectFrom("members")
      .select(["id", "readMarks", "readRanges"])
      .where("id", "=", reader.memberId)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!member) return DONE;
    const { id, readMarks, readRanges } = member;
    const read: Range[] = [[0, readMarks[channel] ?? 0], ...(readRanges[channel] ?? [])];
    const changed = joined(await change(read, trx));
    const { mark, beyond } = toStored(await widened(trx, reader, channel, changed));
    await trx
      .updateTable("members")
      .set({
        readMarks: JSON.stringify({ ...readMarks, [channel]: mark }),
        readRanges: JSON.stringify({ ...readRanges, [channel]: beyond }),
      })
      .where("id", "=", id)
      .execute();
    return DONE;
  });
}

/**
 * Stretches each range back to the nearest entry that is still to be read. That takes in the
 * reader's own entries, other channels' and those that they can't see, so that ranges meet and
 * fold into the mark.
 */
async function widened(
  db: Db,
  reader: Reader,
  channel: Channel,
  ranges: Range[],
): Promise<Range[]> {
  const ends = ranges.slice(0, -1).map(([, last]) => last);
  const starts = ranges.slice(1).map(([first]) => first);
  const { rows } = await sql<{ first: number; last: number }>`
    select gap.before as last, 1 + coalesce((
      select seq from entries
      where ${visibleTo(reader)} and channel = ${channel} and ${IS_MARKABLE}
        and ${isNewsTo(reader.memberId)} and ${isAfter(sql`gap.after`, sql`gap.before`)}
      order by seq desc limit 1), gap.after) as first
    from unnest(${ends}::int[], ${starts}::int[]) gap (after, before)`.execute(db);
  return joined([...ranges, ...rows.map(({ first, last }): Range => [first, last])]);
}
