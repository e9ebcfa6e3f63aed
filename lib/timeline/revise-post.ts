import { sql, type UpdateObject } from "kysely";
import { z } from "zod";
import type { Database } from "@/db/tables";
import type { Seat } from "@/lib/game/loaded-game";
import { was } from "@/lib/platform/changed-since";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import {
  editedSince,
  followSources,
  linkStaleQuotes,
  readText,
  refreshTexts,
  rewriteText,
} from "@/lib/quotes/store-text";
import { body, command, id } from "@/lib/transaction/command";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { notifyMentioned } from "@/lib/transaction/post-mail";
import { quoteProblem } from "@/lib/transaction/quotes";
import { findPost, findUnremovedPost, refreshReaders } from "./find-post";
import type { PostSource } from "./source";

const NEXT_REVISION = sql<number>`revision + 1`;

/** Retracts, hides or restores a post, and every quote of it. */
async function revise(
  tx: GameTransaction,
  postId: string,
  columns: UpdateObject<Database, "posts">,
): Promise<Result> {
  await linkStaleQuotes(tx);
  await tx.db.updateTable("posts").set(columns).where("id", "=", postId).execute();
  await refreshTexts(tx, [await readText(tx, "post", postId)]);
  await followSources(tx, [postId]);
  await refreshReaders(tx, postId);
  return DONE;
}

/**
 * Gives a post of `me`'s new words, with all that follows: the check for secrets, its quotes' links,
 * mail to the newly mentioned, the "edited" mark, and others' quotes of it.
 */
export async function replaceBody(
  tx: GameTransaction,
  me: Seat,
  post: PostSource,
  body: string,
): Promise<Result> {
  const { postId, entryId, audience, mentions } = post;
  const leak = await quoteProblem(tx, me, body, audience);
  if (leak) return leak;
  await linkStaleQuotes(tx);
  const editedAt = tx.now;
  const saved = await rewriteText(tx, await readText(tx, "post", postId), { body, editedAt });
  if (!saved.ok) return saved;

  const added = saved.value.mentions.filter((seatId) => !mentions.includes(seatId));
  notifyMentioned(tx, { id: entryId, audience }, added);
  await tx.db
    .updateTable("posts")
    // Keep the old mentions too, so that nobody is mailed twice for one post.
    .set({ mentions: [...mentions, ...added], revision: NEXT_REVISION, editedAt })
    .where("id", "=", postId)
    .execute();
  await followSources(tx, [postId]);
  await refreshReaders(tx, postId);
  return DONE;
}

/** Edits one's own post. Claims are unaffected, since each keeps a copy of its sentence. */
export const editPost = command({
  does: "edit a post",
  who: "anyone",
  input: z.object({ entryId: id, body, was }),
  async run(tx, me, { entryId, body, was }) {
    const found = await findUnremovedPost(tx, me, entryId);
    if (!found.ok) return found;
    const post = found.value;
    if (post.writerId !== me.member.id)
      return refuse("forbidden", "You can edit only your own posts.");
    const edit = { was, present: post.body, wanted: body };
    const stale = await editedSince(tx, { kind: "post", id: post.postId }, edit, "This post");
    if (stale) return stale;
    return body === post.body ? DONE : replaceBody(tx, me, post, body);
  },
});

/** Erases one's own words for good. The move that came with them, and any award, stay. */
export const retractPost = command({
  does: "retract a post",
  who: "anyone",
  input: z.object({ entryId: id }),
  takesTextAway: true,
  async run(tx, me, { entryId }) {
    const found = await findPost(tx, me, entryId);
    if (!found.ok) return found;
    const { postId, writerId, removed } = found.value;
    if (writerId !== me.member.id)
      return refuse("forbidden", "You can retract only your own posts.");
    if (removed === "retracted") return DONE;

    const claims = tx.db.updateTable("claims").where("postId", "=", postId);
    const dropped = await claims
      .set({ status: "withdrawn" })
      .where("status", "=", "pending")
      .returning("id")
      .execute();
    tx.table.pendingClaims -= dropped.length;
    await claims.set({ quote: null }).execute();
    return revise(tx, postId, {
      mentions: [],
      body: "",
      revision: NEXT_REVISION,
      retractedAt: tx.now,
    });
  },
});

/** Hides a post from everyone, or restores it. Its entry stays, so read marks are unaffected. */
export const hidePost = command({
  does: "hide or restore a post",
  who: "gm",
  input: z.object({ entryId: id, isHidden: z.boolean() }),
  takesTextAway: true,
  async run(tx, me, { entryId, isHidden }) {
    const found = await findPost(tx, me, entryId);
    if (!found.ok) return found;
    if (found.value.removed === "retracted") {
      return refuse("refused", "Its writer has retracted that post.");
    }
    return revise(tx, found.value.postId, { hiddenAt: isHidden ? tx.now : null });
  },
});
