import { sql, type SelectQueryBuilder } from "kysely";
import type { Db } from "@/db/connection";
import type { Database } from "@/db/tables";
import type { ClaimsTable } from "@/db/tables/timeline";
import { visibleTo, type Reader } from "@/lib/games/audience";
import type { Channel, Fact } from "./fact";

export interface PostClaim extends Pick<ClaimsTable, "id" | "quote" | "status" | "points"> {
  objection: string | null;
}

export interface Post {
  id: string;
  html: string;
  text: string;
  /** Whose voice it is in; `null` for the narrator's or the writer's own. */
  characterId: string | null;
  writer: { seatId: string; name: string; isMe: boolean };
  /** The character whose outcome it narrates. */
  narrates: string | null;
  claims: PostClaim[];
}

/** An entry as one reader gets it. Its place in the game's count stays on the server. */
export type TimelineEntry = {
  id: string;
  channel: Channel;
  sceneId: string | null;
  threadId: string | null;
  at: Date;
  isUnread: boolean;
  /** Not for the whole table. */
  isPrivate: boolean;
} & ({ post: Post; fact?: undefined } | { fact: Fact; isTakenBack: boolean; post?: undefined });

export interface EntryRow {
  id: string;
  channel: Channel;
  sceneId: string | null;
  threadId: string | null;
  createdAt: Date;
  audience: string[];
  fact: unknown;
  takenBack: boolean;
  isUnread: boolean;
  post: (Omit<Post, "writer"> & { writer: { seatId: string; name: string; id: string } }) | null;
}

/** True of an entry that someone else added after the reader's mark in its channel. */
export function isUnreadBy(reader: Reader): ReturnType<typeof sql<boolean>> {
  if (!reader.memberId) return sql<boolean>`false`;
  return sql<boolean>`(entries.member_id is distinct from ${reader.memberId} and entries.seq >
    coalesce(((select read_marks from members where id = ${reader.memberId})
      ->> entries.channel)::int, 0))`;
}

/**
 * The entries that a reader may see, with their posts. Every read of a timeline starts here: narrow
 * and order it, then pass each row to `toEntry`.
 */
export function selectEntries(
  db: Db,
  reader: Reader,
): SelectQueryBuilder<Database, "entries", EntryRow> {
  return db
    .selectFrom("entries")
    .where(visibleTo(reader))
    .select(["entries.id", "entries.channel", "entries.sceneId", "entries.threadId"])
    .select(["entries.createdAt", "entries.audience", "entries.fact", "entries.takenBack"])
    .select(isUnreadBy(reader).as("isUnread"))
    .select(
      sql<EntryRow["post"]>`(
        select json_build_object(
          'id', posts.id, 'html', posts.html, 'text', posts.text,
          'characterId', posts.character_id, 'narrates', entries.narrates,
          'writer', json_build_object('id', writer.id, 'seatId', writer.seat_id, 'name', writer.name),
          'claims', (
            select coalesce(json_agg(json_build_object(
              'id', id, 'quote', quote, 'status', status, 'points', points, 'objection', objection
            ) order by created_at), '[]') from claims where post_id = posts.id))
        from posts join members writer on writer.id = posts.member_id
        where posts.id = entries.post_id)`.as("post"),
    );
}

export function toEntry(row: EntryRow, reader: Reader): TimelineEntry {
  const { id, channel, sceneId, threadId, isUnread } = row;
  const isPrivate = !row.audience.includes("table");
  const entry = { id, channel, sceneId, threadId, at: row.createdAt, isUnread, isPrivate };
  if (!row.post) return { ...entry, fact: row.fact as Fact, isTakenBack: row.takenBack };
  const { id: writerId, ...writer } = row.post.writer;
  return {
    ...entry,
    post: { ...row.post, writer: { ...writer, isMe: writerId === reader.memberId } },
  };
}
