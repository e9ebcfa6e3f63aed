import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import { storable } from "@/lib/engine/limits";
import { publicReader, visibleTo, type Reader } from "@/lib/game/audience";
import { isId } from "@/lib/platform/ids";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { selectEntries, toEntry, type Post, type TimelineEntry } from "../entries";
import { atMost, FAR_END } from "../index-hints";
import { highlight, showsTerms, type ExcerptPart } from "./excerpt";
import { holdsTerms, matching, MAX_QUERY, termsOf, type Term } from "./terms";

export const SEARCH_PAGE = 20;
const CITABLE_PAGE = 8;
/** How many of the latest posts are tried one by one, before the index of words is. */
const LATEST = 200;

export interface Hit {
  entry: TimelineEntry & { post: Post };
  sceneTitle: string | null;
  /** Never holds covered words. */
  excerpt: ExcerptPart[];
  /** Whether some of what matched is under a fold or a spoiler. */
  isCovered: boolean;
}

export interface Found {
  /** Newest first. */
  hits: Hit[];
  /** Give it as `before` for the next page; `null` on the last. */
  older: string | null;
}

export interface Search {
  query: string;
  /** Limits the search to posts in one voice: a character's id, or "narrator". */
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
  const conditions = character ? [inVoiceOf(character)] : [];
  return ok(await findHits(db, reader, { terms, conditions, before, most: SEARCH_PAGE }));
}

/** Table talk has no character either, but is nobody's narration. */
function inVoiceOf(voice: string): RawBuilder<boolean> {
  return voice === "narrator"
    ? sql`(posts.character_id is null and entries.channel = 'story')`
    : sql`posts.character_id = ${storable(voice)}`;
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

/** A subquery for an entry's post, which is empty unless the post matches. */
function matchingPost(
  { gameId }: Reader,
  conditions: RawBuilder<boolean>[],
  terms: Term[],
): RawBuilder<boolean> {
  const all = [...conditions, ...(terms.length > 0 ? [holdsTerms(terms)] : [])];
  return sql`
    select true from posts where posts.id = entries.post_id and posts.game_id = ${gameId}
      and posts.retracted_at is null and posts.hidden_at is null
      and ${sql.join(all, sql` and `)}`;
}

/**
 * If no post holds the terms as whole words, they may match any part of a word. That finds a noun
 * behind an Arabic article, or in a German compound, with no knowledge of the language. Only posts
 * that the reader can see count, or the results would hint at what a whisper says.
 */
async function widenIfUnmatched(db: Db, reader: Reader, wanted: Wanted): Promise<Term[]> {
  const { terms, conditions } = wanted;
  if (!terms.some(({ match }) => match === "prefix")) return terms;
  const whole = matchingPost(reader, conditions, matching(terms, "whole"));
  const isFound = sql<boolean>`exists (
    select from entries where ${visibleTo(reader)} and exists (${whole}))`;
  return (await selectValue(db, isFound)) ? terms : matching(terms, "inside");
}

async function findHits(db: Db, reader: Reader, wanted: Wanted): Promise<Found> {
  const { before, most } = wanted;
  const terms = await widenIfUnmatched(db, reader, wanted);
  const match = matchingPost(reader, wanted.conditions, terms);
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
      .select(
        sql<boolean>`(select covered <> '' from posts where id = entries.post_id)`.as("hasCover"),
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
  const hits = rows.slice(0, most).flatMap(({ sceneTitle, hasCover, ...row }): Hit[] => {
    const entry = toEntry(row, reader);
    if (!entry.post) return [];
    const { text } = entry.post;
    const isCovered = hasCover && !showsTerms(text, terms);
    return [{ entry, sceneTitle, excerpt: highlight(text, terms), isCovered }];
  });
  return { hits, older: rows.length > most ? (hits.at(-1)?.entry.id ?? null) : null };
}
