import { readerFor, type AudienceKey } from "@/lib/games/audience";
import type { Seat } from "@/lib/games/table";
import { ok, refuse, type Result } from "@/lib/result";
import { readSource, type PostSource } from "@/lib/timeline/source";
import type { Change } from "./change";

/** The post of an entry. One that the seat may not see is refused just as one that doesn't exist. */
export async function findPost(
  { db }: Change,
  me: Seat,
  entryId: string,
): Promise<Result<PostSource>> {
  const post = await readSource(db, readerFor(me), entryId);
  return post ? ok(post) : refuse("not-found", "That post is not in this game.");
}

export async function findStandingPost(
  change: Change,
  me: Seat,
  entryId: string,
): Promise<Result<PostSource>> {
  const post = await findPost(change, me, entryId);
  return post.ok && post.value.removed
    ? refuse("refused", `That post has been ${post.value.removed}.`)
    : post;
}

/** Redraws the open pages of all who can see a post. A passage can stand in several entries. */
export async function stirReaders({ db, stirred }: Change, postId: string): Promise<void> {
  const entries = await db
    .selectFrom("entries")
    .select("audience")
    .where("postId", "=", postId)
    .execute();
  for (const key of entries.flatMap(({ audience }) => audience)) stirred.add(key as AudienceKey);
}
