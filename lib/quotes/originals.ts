import { sql, type RawBuilder } from "kysely";
import { visibleTo, type AudienceKey } from "@/lib/game/audience";
import { membersOf, type LoadedGame } from "@/lib/game/loaded-game";
import { everyQuote, findQuotes, ownWords, rewriteQuotes } from "@/lib/prose/quote-spans";
import { sumsOf } from "./former-words";
import { linkOf, type Quotes, type Source } from "./links";
import type { Original } from "./match";
import { isPlaceholder } from "./placeholders";
import { isSharedWith, POST_AUDIENCE, writerOf, type LockedGame, type Text } from "./texts";
import { typedWords, wordsOf } from "./words";

/** A post that a text may be quoting. */
export interface Candidate extends Source {
  characterId: string | null;
  body: string;
  quotes: Quotes | null;
  formerSums: number[];
  audience: AudienceKey[];
  seq: number;
}

const PROBE_WORDS = 5;
const PROBES_PER_QUOTE = 8;
const MAX_PROBES = 48;
const MAX_REFS = 100;
const MAX_SUMS = 400;
/** How many posts are compared word by word: those that the index finds, and the latest. */
const MAX_FOUND = 40;
const MAX_LATEST = 10;

const PICTURE = /picture:([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/gi;

/** A few stretches of a quote, spread over its length, to look up in the index of words. */
function probesOf(quoted: string): string[] {
  const words = typedWords(quoted.replace(PICTURE, ""));
  const last = Math.max(0, words.length - PROBE_WORDS);
  const starts = Array.from({ length: PROBES_PER_QUOTE }, (_, n) =>
    Math.round((last * n) / (PROBES_PER_QUOTE - 1)),
  );
  return [...new Set(starts)].map((at) => words.slice(at, at + PROBE_WORDS).join(" "));
}

/** Matches the entries whose ids start with one of these refs. */
function isReferred(refs: string[]): RawBuilder<unknown> {
  const ranges = refs.slice(0, MAX_REFS).map((ref) => {
    const [low, high] = ["0", "f"].map((fill) => ref.replaceAll("-", "").padEnd(32, fill));
    return sql`entries.id between ${low}::uuid and ${high}::uuid`;
  });
  return sql`(${sql.join([sql`false`, ...ranges], sql` or `)})`;
}

/**
 * The earlier posts that a text's writer could read and may be quoting, oldest first. Hidden ones
 * count, since the quote may have been drafted before the hiding.
 */
export async function readCandidates(
  { db, table }: LockedGame,
  text: Text,
  quoted: { ref: string; words: string }[],
): Promise<Candidate[]> {
  const probes = [...new Set(quoted.flatMap(({ words }) => probesOf(words)))].slice(0, MAX_PROBES);
  const pictures = quoted.flatMap(({ words }) => [...words.matchAll(PICTURE)].map((it) => it[1]));
  const everySum = quoted.flatMap(({ words }) => sumsOf(wordsOf(words)));
  const sums = everySum.filter((_, at) => at % Math.ceil(everySum.length / MAX_SUMS) === 0);
  const refs = [...new Set(quoted.flatMap(({ ref }) => ref || []))];
  const isEarlier =
    text.seq === null
      ? sql`true`
      : sql`(entries.post_id <> ${text.id}
          and (entries.seq < ${text.seq} or entries.created_at <= ${text.editedAt}))`;
  const readable = sql`${visibleTo(writerOf(table, text))} and entries.post_id is not null
    and ${isEarlier}`;
  // `materialized` and `offset 0` fix the plan. Without statistics, as after a restore, the planner
  // would search the posts again for each entry of the game.
  const { rows } = await sql<Candidate>`
    with probes as materialized (
      select (select string_agg(quote_literal(word), ' & ')
        from unnest(tsvector_to_array(search_words(probe))) word)::tsquery as query
      from unnest(${probes}::text[]) probe
    ), found as materialized (
      select posts.id from probes join posts on words @@ query or covered_words @@ query
      where game_id = ${table.game.id}
      union all
      select id from posts where pictures && ${pictures}::uuid[] and game_id = ${table.game.id}
    ), chosen as (
      (select entries.id from (select id, count(*) as hits from found group by id) counted,
          lateral (select * from entries where post_id = counted.id offset 0) entries
        where ${readable} order by hits desc, entries.seq desc limit ${MAX_FOUND})
      union (select entries.id from posts,
          lateral (select * from entries where post_id = posts.id offset 0) entries
        where posts.game_id = ${table.game.id} and former_sums <> '{}'
          and former_sums && ${sums}::int[] and ${readable} limit ${MAX_FOUND})
      union (select id from entries where ${readable} order by seq desc limit ${MAX_LATEST})
      union (select id from entries where ${readable} and ${isReferred(refs)})
    )
    select posts.id as post_id, entries.id as entry_id, posts.member_id as writer_id, character_id,
      body, quotes, former_sums, ${POST_AUDIENCE} as audience, entries.seq
    from chosen,
      lateral (select * from entries where id = chosen.id offset 0) entries,
      lateral (select * from posts where id = entries.post_id offset 0) posts
    order by entries.seq`.execute(db);
  return rows;
}

/** A post's own words first, then those of each quote in it, which lead to that quote's sources. */
export function originalsIn(table: LoadedGame, text: Text, post: Candidate): Original[] {
  const { postId, entryId, writerId, quotes } = post;
  const typed = quotes?.typed ?? post.body;
  const names = [
    ...membersOf(table).filter(({ id }) => id === writerId),
    ...table.characters.filter(({ id }) => id === post.characterId),
  ].map(({ name }) => name);
  const own: Original = {
    words: wordsOf(rewriteQuotes(typed, () => "\n")),
    sources: [{ postId, entryId, writerId }],
    speakers: [],
    entryId,
    names,
    isShared: isSharedWith(text, post.audience),
    isMine: writerId === text.writerId,
    isLater: text.seq !== null && post.seq > text.seq,
  };
  const spans = everyQuote(findQuotes(typed)).filter((span) => !isPlaceholder(typed, span));
  const inQuotes = spans.map((span): Original => {
    const { sources = [], speakers = [] } = (quotes && linkOf(quotes, span)) ?? {};
    const words = wordsOf(ownWords(typed, span));
    // A history, a note or a bridge has no place in the timeline, so the post may be quoting it.
    if (sources.length === 0) {
      return { ...own, words, speakers, isLater: own.isLater || text.kind !== "post" };
    }
    const isMine = sources.every((source) => source.writerId === text.writerId);
    return { ...own, words, sources, speakers, names: [span.speaker], isMine };
  });
  const former = post.formerSums.length > 0 ? new Set(post.formerSums) : undefined;
  return [{ ...own, former }, ...inQuotes];
}

/** The matched quotes of a text's last version. Reworded, they keep their sources. */
export function originalsKept(quotes: Quotes): Original[] {
  return everyQuote(findQuotes(quotes.typed)).flatMap((span) => {
    const { sources = [], speakers = [] } = linkOf(quotes, span) ?? {};
    if (sources.length === 0) return [];
    const words = wordsOf(ownWords(quotes.typed, span));
    const standing = { entryId: "", isShared: true, isMine: false, isLater: false };
    return [{ words, sources, speakers, names: [span.speaker], ...standing }];
  });
}
