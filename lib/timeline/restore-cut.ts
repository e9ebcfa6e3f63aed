import { z } from "zod";
import type { Seat } from "@/lib/game/loaded-game";
import { DONE, ok, parse, refuse, type Result } from "@/lib/platform/result";
import { body, command, id } from "@/lib/transaction/command";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { withCutRestored } from "./cuts";
import { findUnremovedPost } from "./find-post";
import { replaceBody } from "./revise-post";
import type { PostSource } from "./source";

async function findOwnPost(
  tx: GameTransaction,
  me: Seat,
  entryId: string,
): Promise<Result<PostSource>> {
  const found = await findUnremovedPost(tx, me, entryId);
  if (!found.ok) return found;
  if (found.value.writerId !== me.member.id) return refuse("forbidden", "That post is not yours.");
  tx.audiencesToRefresh.add(`member:${me.member.id}`);
  return ok(found.value);
}

/** Adds words that were cut from a reply by mail to the post as it now stands. */
export const restoreCut = command({
  does: "put back words that were cut from a reply by mail",
  who: "anyone",
  input: z.object({ entryId: id, position: z.int32().min(0) }),
  async run(tx, me, { entryId, position }) {
    const post = await findOwnPost(tx, me, entryId);
    if (!post.ok) return post;
    const cut = await tx.db
      .deleteFrom("replyCuts")
      .where("postId", "=", post.value.postId)
      .where("position", "=", position)
      .returning(["text", "follows"])
      .executeTakeFirst();
    // Another tap, or another device, has already dealt with it.
    if (!cut) return DONE;
    const edit = parse(z.object({ body }), { body: withCutRestored(post.value.body, cut) });
    return edit.ok ? replaceBody(tx, me, post.value, edit.value.body) : edit;
  },
});

/** Erases all that was cut from a reply by mail. The post doesn't change. */
export const dismissCuts = command({
  does: "dismiss words that were cut from a reply by mail",
  who: "anyone",
  input: z.object({ entryId: id }),
  async run(tx, me, { entryId }) {
    const post = await findOwnPost(tx, me, entryId);
    if (!post.ok) return post;
    await tx.db.deleteFrom("replyCuts").where("postId", "=", post.value.postId).execute();
    return DONE;
  },
});
