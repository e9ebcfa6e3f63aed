import { sql } from "kysely";
import { IS_PRIVATE, readerFor, visibleTo, type AudienceKey } from "@/lib/game/audience";
import type { Seat } from "@/lib/game/loaded-game";
import type { Refused } from "@/lib/platform/result";
import { rewriteForumBlocks } from "@/lib/prose/forum-blocks";
import { QUOTES_A_SECRET } from "@/lib/quotes/store-text";
import type { GameTransaction } from "./game-transaction";

/** Shorter lines, such as a quote's "Mara:", would match a private post by chance. */
const SHORTEST_LINE = 12;
const MOST_LINES = 50;

function quotedLines(body: string): string[] {
  const lines = rewriteForumBlocks(body)
    .split("\n")
    .flatMap((line) => /^\s*>[\s>]*(.*)/.exec(line)?.[1]?.trimEnd() ?? []);
  return lines.filter((line) => line.length >= SHORTEST_LINE).slice(0, MOST_LINES);
}

/**
 * Refuses a post that quotes someone else's private post to people who can't read the original. It
 * catches slips, such as a paste into the wrong box. It doesn't stop anyone from retelling a
 * secret.
 */
export async function quoteProblem(
  { db }: GameTransaction,
  me: Seat,
  body: string,
  audience: readonly AudienceKey[],
): Promise<Refused | null> {
  const lines = quotedLines(body);
  if (lines.length === 0) return null;
  const sources = sql`
    select from entries join posts on posts.id = entries.post_id
    where ${visibleTo(readerFor(me))}
      and (strpos(posts.body, line) > 0 or strpos(posts.text, line) > 0)`;
  const isShared = sql`(posts.member_id = ${me.member.id} or entries.audience @> ${audience}::text[])`;
  // The CASE makes Postgres search the public posts, which is slow, only for lines found in a
  // private one.
  const { rows } = await sql`
    select line from unnest(${lines}::text[]) line
    where case when exists (${sources} and ${IS_PRIVATE} and not ${isShared})
      then not exists (${sources} and not ${IS_PRIVATE}) end
    limit 1`.execute(db);
  return rows.length === 0 ? null : QUOTES_A_SECRET;
}
