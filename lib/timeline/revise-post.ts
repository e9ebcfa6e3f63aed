import { sql, type UpdateObject } from "kysely";
import { z } from "zod";
import type { Database } from "@/db/tables";
import { mentionablesAt } from "@/lib/game/mentions";
import { rewrittenSince, was } from "@/lib/platform/changed-since";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { renderProse } from "@/lib/prose/render";
import { body, command, id } from "@/lib/transaction/command";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { notifyMentioned } from "@/lib/transaction/post-mail";
import { quoteProblem } from "@/lib/transaction/quotes";
import { findPost, findUnremovedPost, refreshReaders } from "./find-post";

const NEXT_REVISION = sql<number>`revision + 1`;

async function revise(
  tx: GameTransaction,
  postId: string,
  columns: UpdateObject<Database, "posts">,
): Promise<Result> {
  await tx.db.updateTable("posts").set(columns).where("id", "=", postId).execute();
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
    const stale = rewrittenSince({ was, present: post.body, wanted: body }, "This post");
    if (stale) return stale;
    if (body === post.body) return DONE;
    const leak = await quoteProblem(tx, me, body, post.audience);
    if (leak) return leak;

    const rendered = renderProse(body, { mentionable: mentionablesAt(tx.table) });
    const added = rendered.mentions.filter((seatId) => !post.mentions.includes(seatId));
    notifyMentioned(tx, { id: entryId, audience: post.audience }, added);
    return revise(tx, post.postId, {
      ...rendered,
      body,
      // Keep the old mentions too, so that nobody is mailed twice for one post.
      mentions: [...post.mentions, ...added],
      revision: NEXT_REVISION,
      editedAt: tx.now,
    });
  },
});

/** Erases one's own words for good. The move that came with them, and any award, stay. */
export const retractPost = command({
  does: "retract a post",
  who: "anyone",
  input: z.object({ entryId: id }),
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
      ...renderProse(""),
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
  async run(tx, me, { entryId, isHidden }) {
    const found = await findPost(tx, me, entryId);
    if (!found.ok) return found;
    if (found.value.removed === "retracted") {
      return refuse("refused", "Its writer has retracted that post.");
    }
    return revise(tx, found.value.postId, { hiddenAt: isHidden ? tx.now : null });
  },
});
