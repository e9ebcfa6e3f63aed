import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { visibleTo, type Reader } from "@/lib/game/audience";
import { sentencesOf } from "@/lib/prose/sentences";
import { excerpt } from "@/lib/prose/text";
import { selectEntries } from "@/lib/timeline/entries";
import { CLAIMED_SENTENCE, REMOVAL, unlessRemoved, type Removal } from "@/lib/timeline/removed";

const CITED_LENGTH = 400;
const MOST_CLAIMS = 200;
/** How many waiting posts the table shows until the rest are asked for. */
export const FIRST_POSTS = 5;

export interface PendingClaim {
  id: string;
  /** The entry of the claiming post. */
  entryId: string;
  seatId: string;
  about: string | null;
  /** `null` if nothing in the post is marked. */
  quote: string | null;
  /** The whole post as plain text, and whose voice it is in. */
  text: string;
  characterId: string | null;
  points: number;
  /** What the post's claims have been paid so far. */
  earned: number;
  objection: string | null;
  /** Paid already, and back in the queue because of its objection. */
  contested: boolean;
  /** What has become of the post since the claim was made. */
  changed: Removal | "edited" | null;
  cited: { entryId: string; characterId: string | null; writer: string; excerpt: string }[];
}

/** One post's waiting claims. */
export type PostClaims = [PendingClaim, ...PendingClaim[]];

export function byPost(claims: PendingClaim[]): PostClaims[] {
  const posts = new Map<string, PostClaims>();
  for (const claim of claims) {
    const earlier = posts.get(claim.entryId);
    posts.set(claim.entryId, earlier ? [...earlier, claim] : [claim]);
  }
  return [...posts.values()];
}

/**
 * The claims that wait for the GM, oldest first, each with the passages that it cites. `mostPosts`
 * keeps to the claims of the first few posts.
 */
export async function readClaimQueue(
  db: Db,
  reader: Reader,
  mostPosts?: number,
): Promise<PendingClaim[]> {
  const isOnFirstPosts = sql<boolean>`claims.post_id in (
    select waiting.post_id from claims waiting join entries shown on shown.post_id = waiting.post_id
    where waiting.game_id = ${reader.gameId} and (waiting.status = 'pending' or waiting.contested)
    group by waiting.post_id order by min(waiting.created_at), min(shown.seq) limit ${mostPosts})`;
  const claims = await db
    .selectFrom("claims")
    .innerJoin("entries", "entries.postId", "claims.postId")
    .innerJoin("threads", "threads.id", "claims.threadId")
    .innerJoin("posts", "posts.id", "claims.postId")
    .select(["claims.id", "entries.id as entryId", "claims.seatId", "threads.about"])
    .select(["claims.points", "claims.objection", "claims.contested", "claims.cites"])
    .select([
      CLAIMED_SENTENCE.as("quote"),
      unlessRemoved("posts.text").as("text"),
      "posts.characterId",
    ])
    .select(
      sql<PendingClaim["changed"]>`coalesce(${REMOVAL},
        case when posts.revision > claims.post_revision then 'edited' end)`.as("changed"),
    )
    .select(
      sql<number>`(select coalesce(sum(points), 0)::int from claims paid
        where paid.post_id = posts.id and paid.status = 'approved')`.as("earned"),
    )
    .$if(mostPosts !== undefined, (query) => query.where(isOnFirstPosts))
    .where(visibleTo(reader))
    .where("claims.gameId", "=", reader.gameId)
    .where((eb) => eb("claims.status", "=", "pending").or("claims.contested", "=", true))
    .orderBy("claims.createdAt")
    .orderBy("entries.seq")
    .limit(MOST_CLAIMS)
    .execute();

  const citedIds = [...new Set(claims.flatMap((claim) => claim.cites))];
  const cited =
    citedIds.length > 0
      ? await selectEntries(db, reader)
          .where("entries.id", "in", citedIds)
          .orderBy("entries.seq")
          .execute()
      : [];
  return claims.map(({ cites, ...claim }) => ({
    ...claim,
    cited: cited.flatMap(({ id: entryId, post }) => {
      if (!cites.includes(entryId) || !post || post.removed) return [];
      const passage = excerpt(fromBestMatch(post.text, claim.quote ?? ""), CITED_LENGTH);
      return { entryId, characterId: post.characterId, writer: post.writer.name, excerpt: passage };
    }),
  }));
}

/**
 * Skips a long post ahead to the sentence that best matches the claim. Longer shared words count
 * for more.
 */
function fromBestMatch(text: string, quote: string): string {
  if (text.length <= CITED_LENGTH) return text;
  const words = [...new Set(quote.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu))].slice(0, 40);
  let best = { sentence: "", shared: 0 };
  for (const sentence of sentencesOf(text)) {
    const lower = sentence.toLowerCase();
    const shared = words.filter((word) => lower.includes(word)).join("").length;
    if (shared > best.shared) best = { sentence, shared };
  }
  const from = text.indexOf(best.sentence);
  return from > 0 ? `…${text.slice(from)}` : text;
}
