import { sql, type RawBuilder } from "kysely";

export type Removal = "retracted" | "hidden";

/** Whether a row of `posts` was retracted or hidden; null if neither. */
export const REMOVAL: RawBuilder<Removal | null> = sql`(case
  when posts.retracted_at is not null then 'retracted'
  when posts.hidden_at is not null then 'hidden' end)`;

/**
 * Matches rows of `entries` whose post was retracted or hidden. It is a scalar subquery because,
 * with `exists`, the query planner may collect the removed posts of every game.
 */
export const SHOWS_REMOVED: RawBuilder<boolean> = sql`(
  (select ${REMOVAL} from posts where posts.id = entries.post_id) is not null)`;

/** Selects a column of a post's text, or '' if the post was removed. */
export function unlessRemoved(column: string): RawBuilder<string> {
  return sql`(case when ${REMOVAL} is null then ${sql.ref(column)} else '' end)`;
}

/** Selects a claim's sentence, or '' if its post was removed or it quotes one that is withheld. */
export const CLAIMED_SENTENCE: RawBuilder<string | null> = sql`(case
  when claims.withheld then '' else ${unlessRemoved("claims.quote")} end)`;
