import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import type { BoundariesTable } from "@/db/tables/safety";
import type { Phrase } from "@/lib/engine/phrase";
import { visibleTo, type Reader } from "@/lib/games/audience";
import { after, HOUR } from "@/lib/games/clock";
import type { Sight } from "@/lib/games/sight";
import { isUnreadBy } from "./entries";

/** Someone who reads once a day is never this far behind. */
const AWAY_HOURS = 40;
const MOST_HAPPENINGS = 8;

export type Boundary = Omit<BoundariesTable, "gameId">;

export interface SceneNote {
  sceneId: string;
  body: string;
  html: string;
  pinnedAt: Date;
}

/** What someone has missed, if they have been gone for days. */
export interface Absence {
  since: Date;
  posts: number;
  /** The first unread entry from the top of the timeline. */
  firstId: string;
  /** The latest outcomes and turns of fate of their characters, oldest first. */
  happenings: { id: string; says: Phrase }[];
}

/** What a reader needs before reading on: what the table keeps out, and where the story stands. */
export interface Bearings {
  boundaries: Boundary[];
  notes: SceneNote[];
  absence: Absence | null;
}

interface Row {
  boundaries: Boundary[];
  notes: (Omit<SceneNote, "pinnedAt"> & { pinnedAt: string })[];
  since: Date | null;
  posts: number;
  firstId: string | null;
  happenings: Absence["happenings"];
}

/** By topic, since the order of adding would hint at who added what. */
function boundariesOf(gameId: string): RawBuilder<Boundary[]> {
  return sql`(
    select coalesce(json_agg(json_build_object('id', id, 'kind', kind, 'topic', topic)
      order by lower(topic)), '[]')
    from boundaries where game_id = ${gameId})`;
}

export async function readBoundaries(db: Db, reader: Reader): Promise<Boundary[]> {
  const query = db.selectNoFrom(boundariesOf(reader.gameId).as("boundaries"));
  return (await query.executeTakeFirstOrThrow()).boundaries;
}

/** In one query. No visit is ever recorded: an absence is the age of the oldest unread entry. */
export async function readBearings(
  db: Db,
  reader: Reader,
  { cast, me }: Pick<Sight, "cast" | "me">,
  now: Date,
): Promise<Bearings> {
  const mine = cast.filter(({ seat }) => seat === me.id).map(({ id }) => id);
  const { rows } = await sql<Row>`
    with unread as (
      select id, seq, position, post_id, fact, created_at from entries
      where ${visibleTo(reader)} and ${isUnreadBy(reader)} and channel = 'story'
        and not taken_back and fact ->> 'weight' is distinct from 'notice'
    )
    select ${boundariesOf(reader.gameId)} as boundaries,
      (select coalesce(json_agg(json_build_object(
          'sceneId', scene_id, 'body', body, 'html', html, 'pinnedAt', pinned_at)), '[]')
        from scene_notes join scenes on scenes.id = scene_id
        where scene_notes.game_id = ${reader.gameId} and closed_at is null) as notes,
      (select min(created_at) from unread) as since,
      (select count(post_id) from unread) as posts,
      (select id from unread order by position, seq limit 1) as first_id,
      (select coalesce(json_agg(json_build_object('id', id, 'says', fact -> 'says') order by seq), '[]')
        from (
          select id, seq, fact from unread
          where fact ->> 'weight' in ('outcome', 'beat') and (
            fact ->> 'character' = any (${mine}::text[]) or exists (
              select from jsonb_array_elements(fact -> 'says') word
              where word ->> 'character' = any (${mine}::text[])))
          order by seq desc limit ${MOST_HAPPENINGS}
        ) latest) as happenings`.execute(db);
  const [row] = rows;
  if (!row) throw new Error("A select without a table has one row.");
  const { boundaries, notes, since, firstId, posts, happenings } = row;
  const isBack = since && firstId && after(since, AWAY_HOURS * HOUR) <= now;
  return {
    boundaries,
    notes: notes.map((note) => ({ ...note, pinnedAt: new Date(note.pinnedAt) })),
    absence: isBack ? { since, posts, firstId, happenings } : null,
  };
}
