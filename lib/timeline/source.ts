import type { Db } from "@/db/connection";
import { visibleTo, type AudienceKey, type Reader } from "@/lib/game/audience";
import type { Channel } from "@/lib/game/fact";
import { isId } from "@/lib/platform/ids";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { REMOVAL, unlessRemoved, type Removal } from "./removed";

/**
 * A post's Markdown, and its place in the timeline. Keep it on the server: `position` counts
 * private entries too.
 */
export interface PostSource {
  entryId: string;
  postId: string;
  /** Empty if it is removed. */
  body: string;
  removed: Removal | null;
  /** The member who wrote it. */
  writerId: string;
  mentions: string[];
  channel: Channel;
  audience: AudienceKey[];
  sceneId: string | null;
  threadId: string | null;
  position: number;
}

/** The post that an entry shows, if the reader may see that entry. */
export async function readSource(
  db: Db,
  reader: Reader,
  entryId: string,
): Promise<PostSource | null> {
  if (!isId(entryId)) return null;
  const row = await db
    .selectFrom("entries")
    .innerJoin("posts", "posts.id", "entries.postId")
    .select(["entries.id as entryId", "posts.id as postId", "posts.memberId as writerId"])
    .select([unlessRemoved("posts.body").as("body"), REMOVAL.as("removed"), "posts.mentions"])
    .select(["entries.channel", "entries.audience", "entries.position"])
    .select(["entries.sceneId", "entries.threadId"])
    .where(visibleTo(reader))
    .where("entries.id", "=", entryId)
    .executeTakeFirst();
  return row ?? null;
}

/** Only the Markdown, and only of a post that stands. */
export async function readPostSource(
  db: Db,
  reader: Reader,
  entryId: string,
): Promise<Result<string>> {
  const post = await readSource(db, reader, entryId);
  return post && !post.removed
    ? ok(post.body)
    : refuse("not-found", "That post is no longer there.");
}
