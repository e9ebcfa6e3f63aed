import { sql } from "kysely";
import { everyQuote, findQuotes, rewriteQuotes } from "@/lib/prose/quote-spans";
import { linkOf, type Quotes } from "./links";
import type { LockedGame } from "./texts";
import { holdsRun, wordsOf } from "./words";

/** The posts that a claimed sentence is quoted from; none if it is also in the writer's own words. */
function sourcesOf(sentence: string, quotes: Quotes): string[] {
  const { typed } = quotes;
  const words = wordsOf(sentence.replace(/\[(?:Spoiler\]|Folded|Picture)/g, ""));
  const own = rewriteQuotes(typed, (span) => (linkOf(quotes, span)?.sources.length ? "\n" : null));
  if (holdsRun(wordsOf(own), words)) return [];
  return everyQuote(findQuotes(typed)).flatMap((span) => {
    // A claim is on the plain text, which lacks the covered words that may be among these.
    const quoted = wordsOf(typed.slice(...span.inner));
    let at = 0;
    const isInside = words.every((word) => (at = quoted.indexOf(word, at) + 1) > 0);
    const sources = isInside && words.length > 0 ? linkOf(quotes, span)?.sources : undefined;
    return sources?.map(({ postId }) => postId) ?? [];
  });
}

/**
 * Records where a post's claimed sentences were quoted from. A claim keeps a copy of its sentence,
 * which must follow the source even after the quote has been edited away.
 */
export async function linkClaims(
  game: LockedGame,
  postId: string,
  versions: Quotes[],
): Promise<void> {
  const { db } = game;
  const claims = await db
    .selectFrom("claims")
    .select(["id", "quote"])
    .where("postId", "=", postId)
    .where(sql<boolean>`sources = '{}'`)
    .execute();
  for (const { id, quote } of claims) {
    // Marked words can run from the writer's own lines into a quote's, so each line is traced.
    const lines = (quote ?? "").split("\n");
    const traced = versions.flatMap((quotes) => lines.flatMap((line) => sourcesOf(line, quotes)));
    const sources = [...new Set(traced)];
    if (sources.length === 0) continue;
    await db.updateTable("claims").set({ sources }).where("id", "=", id).execute();
    await followInClaims(game, sources);
  }
}

/** Withholds, restores or erases the claimed sentences that were quoted from these posts. */
export async function followInClaims(
  { db, table, audiencesToRefresh }: LockedGame,
  postIds: string[],
): Promise<void> {
  const claims = db
    .updateTable("claims")
    .where("gameId", "=", table.game.id)
    .where(sql<boolean>`sources && ${postIds}::uuid[]`);
  const ofSources = sql`select from posts where posts.id = any (claims.sources)`;
  const changed = await claims
    .set({
      withheld: sql`exists (${ofSources} and (coalesce(retracted_at, hidden_at) is not null
        or not exists (select from entries where post_id = posts.id and audience @> '{table}')))`,
    })
    .returning("id")
    .execute();
  if (changed.length === 0) return;
  audiencesToRefresh.add("table");
  const erased = claims.where(sql<boolean>`exists (${ofSources} and retracted_at is not null)`);
  const dropped = await erased
    .set({ status: "withdrawn" })
    .where("status", "=", "pending")
    .returning("id")
    .execute();
  table.pendingClaims -= dropped.length;
  await erased.set({ quote: null }).execute();
}
