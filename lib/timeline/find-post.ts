import { readerFor } from "@/lib/game/audience";
import type { Seat } from "@/lib/game/loaded-game";
import { ok, refuse, type Result } from "@/lib/platform/result";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { readSource, type PostSource } from "./source";

/**
 * Finds an entry's post. A post that the seat may not see gets the same refusal as one that doesn't
 * exist.
 */
export async function findPost(
  { db }: GameTransaction,
  me: Seat,
  entryId: string,
): Promise<Result<PostSource>> {
  const post = await readSource(db, readerFor(me), entryId);
  return post ? ok(post) : refuse("not-found", "That post is not in this game.");
}

export async function findUnremovedPost(
  tx: GameTransaction,
  me: Seat,
  entryId: string,
): Promise<Result<PostSource>> {
  const post = await findPost(tx, me, entryId);
  return post.ok && post.value.removed
    ? refuse("refused", `That post has been ${post.value.removed}.`)
    : post;
}

/**
 * Refreshes the open pages of everyone who can see a post. A passage can be shown by several
 * entries.
 */
export async function refreshReaders(
  { db, audiencesToRefresh }: GameTransaction,
  postId: string,
): Promise<void> {
  const entries = await db
    .selectFrom("entries")
    .select("audience")
    .where("postId", "=", postId)
    .execute();
  for (const key of entries.flatMap(({ audience }) => audience)) audiencesToRefresh.add(key);
}
