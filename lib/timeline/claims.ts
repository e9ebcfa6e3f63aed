import type { Db } from "@/db/connection";
import { visibleTo, type Reader } from "@/lib/games/audience";
import { excerpt } from "@/lib/prose/text";
import { selectEntries } from "./entries";
import { unlessRemoved } from "./removed";

export interface PendingClaim {
  id: string;
  /** The entry of the claiming post. */
  entryId: string;
  seatId: string;
  about: string | null;
  quote: string | null;
  points: number;
  objection: string | null;
  cited: { entryId: string; excerpt: string }[];
}

/** The claims that wait for the GM, oldest first, each with the passages that it cites. */
export async function readClaimQueue(db: Db, reader: Reader): Promise<PendingClaim[]> {
  const claims = await db
    .selectFrom("claims")
    .innerJoin("entries", "entries.postId", "claims.postId")
    .innerJoin("threads", "threads.id", "claims.threadId")
    .select(["claims.id", "entries.id as entryId", "claims.seatId", "threads.about"])
    .innerJoin("posts", "posts.id", "claims.postId")
    .select(unlessRemoved<string | null>("claims.quote").as("quote"))
    .select(["claims.points", "claims.objection", "claims.cites"])
    .where(visibleTo(reader))
    .where("claims.gameId", "=", reader.gameId)
    .where("claims.status", "=", "pending")
    .orderBy("claims.createdAt")
    .limit(200)
    .execute();

  const citedIds = claims.flatMap((claim) => claim.cites);
  const cited =
    citedIds.length > 0
      ? await selectEntries(db, reader).where("entries.id", "in", citedIds).execute()
      : [];
  return claims.map(({ cites, ...claim }) => ({
    ...claim,
    cited: cited
      .filter(({ id }) => cites.includes(id))
      .map(({ id, post }) => ({ entryId: id, excerpt: excerpt(post?.text ?? "", 400) })),
  }));
}
