import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { storable } from "@/lib/engine/limits";
import { publicReader, visibleTo, type Reader } from "@/lib/game/audience";
import { isId } from "@/lib/platform/ids";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { atMost, FAR_END, selectEntries, toEntry, type Post, type TimelineEntry } from "../entries";
import { highlight, type ExcerptPart } from "./excerpt";
import { holdsTerms, MAX_QUERY, termsOf, type Term } from "./terms";

export const SEARCH_PAGE = 20;
const CITABLE_PAGE = 8;
/** How many of the latest posts are tried one by one, before the index of words is. */
const LATEST = 200;

export interface Hit {
  entry: TimelineEntry & { post: Post };
  sceneTitle: string | null;
  excerpt: ExcerptPart[];
}

export interface Found {
  /** Newest first. */
  hits: Hit[];
  /** Give it as `before` for the next page; `null` on the last. */
  older: string | null;
}

export interface Search {
  query: string;
  /** Limits the search to posts in this character's voice. */
  character?: string;
  before?: string;
}

const TOO_LONG = refuse("too-large", `A search can be at most ${MAX_QUERY} characters long.`);

/** The visible posts that contain every search term. With a character, the query may be empty. */
export async function searchPosts(
  db: Db,
  reader: Reader,
  { query, character, before }: Search,
): Promise<Result<Found>> {
  if (query.length > MAX_QUERY) return TOO_LONG;
  const terms = await termsOf(db, query);
  if (terms.length === 0 && (!character || query.trim())) return ok({ hits: [], older: null });
  const conditions = character ? [sql<boolean>`posts.character_id = ${storable(character)}`] : [];
  return ok(await findHits(db, reader, { terms, conditions, before, most: SEARCH_PAGE }));
}

/**
 * The posts that a claim about a character can cite: public posts from play that are in their
 * voice, narrate their outcome or name them. Posts in a memory conversation don't count.
 */
export async function searchCitable(
  db: Db,
  { gameId }: Reader,
  { query, character, before }: Search & { character: string },
): Promise<Result<Found>> {
  if (query.length > MAX_QUERY) return TOO_LONG;
  const id = storable(character);
  const named = await db
    .selectFrom("characters")
    .select("name")
    .where("gameId", "=", gameId)
    .where("id", "=", id)
    .executeTakeFirst();
  if (!named) return refuse("not-found", "That character is not in this game.");
  // Match any word of the name, since "Mara Quill" is mostly called "Mara". Skip words such as
  // "the".
  const names = named.name.split(" ").filter((part, _, all) => all.length === 1 || !isMinor(part));
  const nameTerms = await termsOf(db, names.map((part) => `"${part}"`).join(" "));
  const concerns = [
    sql`posts.character_id = ${id}`,
    sql`entries.narrates = ${id}`,
    ...nameTerms.map((term) => holdsTerms([term])),
  ];
  const conditions = [
    sql<boolean>`(${sql.join(concerns, sql` or `)})`,
    sql<boolean>`entries.channel = 'story'`,
    sql<boolean>`not exists (select from threads where id = entries.thread_id and about = ${id})`,
  ];
  const terms = await termsOf(db, query);
  const wanted = { terms, conditions, before, most: CITABLE_PAGE };
  return ok(await findHits(db, publicReader(gameId), wanted));
}

function isMinor(part: string): boolean {
  return /^(\p{Ll}{1,3}|The|An?)$/u.test(part);
}

interface Wanted {
  terms: Term[];
  conditions: RawBuilder<boolean>[];
  before: string | undefined;
  most: number;
}

async function findHits(db: Db, reader: Reader, wanted: Wanted): Promise<Found> {
  const { terms, before, most } = wanted;
  const conditions = [...wanted.conditions, ...(terms.length > 0 ? [holdsTerms(terms)] : [])];
  const match = sql`
    select true from posts where posts.id = entries.post_id and posts.game_id = ${reader.gameId}
      and posts.retracted_at is null and posts.hidden_at is null
      and ${sql.join(conditions, sql` and `)}`;
  // A passage can have two entries, first for its writer and later for the table. Keep only the
  // last that the reader can see. With the audience in a `where`, a query planner without
  // statistics scans the whole game for every match.
  const isLastShowing = sql<boolean>`entries.seq = (
    select max(again.seq) filter (where ${visibleTo(reader, "again")})
    from entries again where again.post_id = entries.post_id)`;
  // Ignore a cursor that the reader can't see. It could reveal where a private entry is.
  const place = isId(before)
    ? sql<number>`(select seq from entries mark where mark.id = ${before} and ${visibleTo(reader, "mark")})`
    : sql.lit(FAR_END);
  const find = (matches: RawBuilder<boolean>, among?: RawBuilder<unknown>) =>
    selectEntries(db, reader, among)
      .select(
        sql<string | null>`(select title from scenes where id = entries.scene_id)`.as("sceneTitle"),
      )
      .where(matches)
      .where(isLastShowing)
      .where("entries.seq", "<", place)
      .orderBy("entries.seq", "desc")
      .limit(most + 1)
      .execute();
  // Try the latest posts first. For a common word, the query planner may collect every match in the
  // game.
  const latest = sql`(
    select * from entries where ${visibleTo(reader)} and post_id is not null and seq < ${place}
    order by seq desc limit ${atMost(LATEST)})`;
  const lately = await find(sql`(${match})`, latest);
  const rows = lately.length > most ? lately : await find(sql`exists (${match})`);
  const hits = rows.slice(0, most).flatMap(({ sceneTitle, ...row }): Hit[] => {
    const entry = toEntry(row, reader);
    return entry.post ? [{ entry, sceneTitle, excerpt: highlight(entry.post.text, terms) }] : [];
  });
  return { hits, older: rows.length > most ? (hits.at(-1)?.entry.id ?? null) : null };
}
