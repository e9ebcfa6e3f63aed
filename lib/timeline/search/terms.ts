import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { storable } from "@/lib/engine/limits";

export const MAX_QUERY = 200;
const MOST_TERMS = 12;
/** The length at which the database's `search_words` cuts a word. */
const LONGEST_WORD = 64;

/** A word or a quoted phrase, normalised as the index is. */
export interface Term {
  words: string[];
  /** Whether its last word matches as a prefix, as "lamp" does "lamplight". */
  isPrefix: boolean;
}

/**
 * Splits a query at spaces and quotes. The database normalises it, with the function that it uses
 * for posts.
 */
export async function termsOf(db: Db, query: string): Promise<Term[]> {
  const typed = (storable(query).match(/["“„«][^"“”»]+["“”»]|\S+/g) ?? []).slice(0, MOST_TERMS);
  if (typed.length === 0) return [];
  const { rows } = await sql<{ form: string }>`
    select search_form(term) as form from unnest(${typed}::text[]) with ordinality typed (term, at)
    order by at`.execute(db);
  return rows
    .map(({ form }, at) => ({
      words: form.replaceAll("'", "").split(" ").filter(Boolean),
      isPrefix: !/^["“„«].+["“”»]$/s.test(typed[at] ?? ""),
    }))
    .filter(({ words }) => words.length > 0);
}

/**
 * Matches rows of `posts` that contain every term. Normalised words have no quotes or backslashes
 * to escape.
 */
export function holdsTerms(terms: Term[]): RawBuilder<boolean> {
  const lexemes = terms.flatMap(({ words, isPrefix }) =>
    words.map((word, at) => {
      const runsOn = isPrefix && at === words.length - 1 && word.length > 1;
      return `'${Array.from(word).slice(0, LONGEST_WORD).join("")}'${runsOn ? ":*" : ""}`;
    }),
  );
  // The index keeps no positions, which stop at 16,383, so word order is checked in the text.
  const inOrder = terms
    .filter(({ words }) => words.length > 1)
    .map(
      ({ words }) =>
        sql`strpos(replace(search_form(posts.text), '''', ''), ${words.join(" ")}) > 0`,
    );
  const indexed = sql`posts.words @@ ${lexemes.join(" & ")}::tsquery`;
  return sql`(${sql.join([indexed, ...inOrder], sql` and `)})`;
}
