import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { storable } from "@/lib/engine/limits";

export const MAX_QUERY = 200;
const MOST_TERMS = 12;
/** The length at which the database's `search_words` cuts a word. */
const LONGEST_WORD = 64;

/** A word, a quoted phrase or an emoji. Words are normalised as the index is. */
export interface Term {
  words: string[];
  /**
   * `whole` needs whole words. With `prefix` the last word may run on, as "lamp" does into
   * "lamplight". With `inside` they may be any part of a word, as "tür" is of "Kellertür".
   */
  match: "whole" | "prefix" | "inside" | "emoji";
}

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}/u;
/** Asks for an emoji's coloured form. Some keyboards add it, and some don't. */
const VARIATION_SELECTOR = "\ufe0f";

function emojiIn(query: string): Term[] {
  const emoji = Array.from(graphemes.segment(query), ({ segment }) => segment)
    .filter((grapheme) => EMOJI.test(grapheme))
    .map((grapheme) => grapheme.replaceAll(VARIATION_SELECTOR, ""));
  return [...new Set(emoji)].map((each) => ({ words: [each], match: "emoji" }));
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
  const terms = rows.flatMap(({ form }, at): Term[] => {
    const words = form.replaceAll("'", "").split(" ").filter(Boolean);
    const isQuoted = /^["“„«].+["“”»]$/s.test(typed[at] ?? "");
    // One letter would be the start of too many words.
    const isExact = isQuoted || words.at(-1)?.length === 1;
    return words.length > 0 ? [{ words, match: isExact ? "whole" : "prefix" }] : [];
  });
  return [...terms, ...emojiIn(typed.join(" ")).slice(0, MOST_TERMS)];
}

/** The same terms, with those that were typed without quotes matched another way. */
export function matching(terms: Term[], match: "whole" | "inside"): Term[] {
  return terms.map((term) => (term.match === "prefix" ? { ...term, match } : term));
}

const ALL_TEXT = sql`(posts.text || ' ' || posts.covered)`;

/** Matches rows of `posts` that contain every term, in the open or under a cover. */
export function holdsTerms(terms: Term[]): RawBuilder<boolean> {
  return sql`(${sql.join(terms.flatMap(conditionsFor), sql` and `)})`;
}

function conditionsFor({ words, match }: Term): RawBuilder<boolean>[] {
  if (match === "emoji") {
    return [sql`strpos(replace(${ALL_TEXT}, ${VARIATION_SELECTOR}, ''), ${words.join("")}) > 0`];
  }
  const eachWord = words.map((word, at): RawBuilder<boolean> => {
    const indexed = Array.from(word).slice(0, LONGEST_WORD).join("");
    // No index serves this, but the stored words are far quicker to read than to make again.
    if (match === "inside") {
      return sql`strpos(posts.words::text || posts.covered_words::text, ${indexed}) > 0`;
    }
    // Normalised words have no quotes or backslashes to escape.
    const lexeme = `'${indexed}'${match === "prefix" && at === words.length - 1 ? ":*" : ""}`;
    return sql`(posts.words @@ ${lexeme}::tsquery or posts.covered_words @@ ${lexeme}::tsquery)`;
  });
  return words.length > 1 ? [...eachWord, inOrder(words, match)] : eachWord;
}

/**
 * The index keeps no positions, which stop at 16,383, so the order of words is checked in the text.
 * An apostrophe both joins and splits: "l'eau froide" holds "leau froide" and "eau froide".
 */
function inOrder(words: string[], match: Term["match"]): RawBuilder<boolean> {
  const phrase = (match === "inside" ? "" : " ") + words.join(" ") + (match === "whole" ? " " : "");
  return sql`(
    select strpos(replace(form, '''', ''), ${phrase}) > 0
      or strpos(replace(form, '''', ' '), ${phrase}) > 0
    from (select ' ' || search_form(${ALL_TEXT}) || ' ' as form offset 0) once)`;
}
