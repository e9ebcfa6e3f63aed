import { sql, type RawBuilder } from "kysely";
import { rewriteQuotes, type QuoteSpan } from "@/lib/prose/quote-spans";
import { linkOf, PROSE_VERSION, type Quotes } from "@/lib/quotes/links";
import { isPlaceholder, placeholder } from "@/lib/quotes/placeholders";
import { membersNamed, peopleNamed } from "@/lib/quotes/speakers";
import { mayPrint, type Edition } from "./edition";

/** What the book needs to know of a text's quotes. */
export interface QuoteStates {
  quotes: Quotes | null;
  /** False until a text that an older release wrote has been upgraded. */
  isCurrent: boolean;
  /** The ids of its sources that are hidden or retracted, and of those left out of the book. */
  removed: string[];
  omitted: string[];
  /** The people's names that followed an @ when it was written. A post has them in its HTML. */
  mentioned: string[] | null;
}

/** Selects the `QuoteStates` of a row that holds prose. */
export function quoteStates(table: string): RawBuilder<QuoteStates> {
  const row = sql.table(table);
  const sources = sql`array(select jsonb_array_elements_text(${row}.quotes -> 'postIds')::uuid)`;
  // A story entry outside any scene belongs to the scene before it, or else to the opening.
  const section = sql`coalesce(shown.scene_id, case
    when shown.channel = 'story'
      and shown.position > (select setup_entries from games where id = shown.game_id)
    then coalesce((
      select id from scenes where game_id = shown.game_id and position < shown.position
      order by position desc limit 1), shown.game_id) end)`;
  const ifQuoting = (ids: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`case when ${row}.quotes is null then '{}' else array(${ids}) end`;
  return sql`json_build_object(
    'quotes', ${row}.quotes,
    'mentioned', ${table === "posts" ? sql`null` : sql`${row}.mentioned`},
    'isCurrent', coalesce(${row}.prose_version >= ${sql.lit(PROSE_VERSION)}, false),
    'removed', ${ifQuoting(sql`
      select source.id from posts source where source.id = any (${sources})
        and coalesce(source.retracted_at, source.hidden_at) is not null`)},
    'omitted', ${ifQuoting(sql`
      select shown.post_id from entries shown
      join book_edits cut on cut.game_id = shown.game_id and cut.subject in (shown.id, ${section})
      where shown.post_id = any (${sources}) and cut.omitted`)})`;
}

/** A text's body, with only the quotes that this edition may print. */
export function withPrintableQuotes(edition: Edition, body: string, states: QuoteStates): string {
  const { table, writers } = edition;
  const { quotes, isCurrent, removed, omitted } = states;
  if (!isCurrent || !quotes) {
    if (writers === "all") return body;
    // Nobody knows yet whose words these quotes are.
    return rewriteQuotes(body, (span) =>
      isPlaceholder(body, span) ? null : placeholder("private"),
    );
  }

  return rewriteQuotes(quotes.typed, (span: QuoteSpan) => {
    const link = linkOf(quotes, span);
    if (!link) return null;
    const isAmong = (ids: string[]): boolean => link.sources.some((it) => ids.includes(it.postId));
    if (link.withheld ?? isAmong(removed)) return placeholder(link.withheld ?? "removed");
    if (!edition.showsOmitted && isAmong(omitted)) return "\n\n";
    if (writers === "all") return null;
    const involved = [
      ...link.sources.map(({ writerId }) => writerId),
      ...link.speakers,
      ...(link.isVerbatim ? peopleNamed : membersNamed)(table, span.speaker),
    ];
    return involved.every((id) => mayPrint(edition, id)) ? null : placeholder("private");
  });
}
