import { randomUUID } from "node:crypto";
import { z } from "zod";
import { DONE, refuse, type Result } from "@/lib/result";
import { applyTableMove } from "./change/apply-move";
import type { Change } from "./change/change";
import { conversationPost, settleObjection } from "./claims";
import { command, id } from "./command";

const MAX_POINTS = 10;
const points = z.int().min(0).max(MAX_POINTS, `can be ${MAX_POINTS} at most`);

/** The award's move and its claim's row change in one transaction, so no claim pays twice. */
async function pay(change: Change, postId: string, amount: number): Promise<Result> {
  const post = await conversationPost(change, postId);
  if (!post.ok) return post;
  const { seatId: seat, about, threadKey: thread } = post.value;
  return applyTableMove(change, { type: "table/awarded", seat, points: amount, about, thread });
}

/** Approves claims, changes what they earn, or with 0 points declines them. */
export const judgeClaims = command({
  does: "judge claims",
  who: "gm",
  input: z.object({
    verdicts: z
      .array(z.object({ claimId: id, points }))
      .min(1)
      .max(200),
  }),
  async run(change, _me, { verdicts }) {
    for (const { claimId, points } of verdicts) {
      const claim = await change.db
        .updateTable("claims")
        .set({ status: points > 0 ? "approved" : "declined", points })
        .where("id", "=", claimId)
        .where("gameId", "=", change.table.game.id)
        .where("status", "=", "pending")
        .returning("postId")
        .executeTakeFirst();
      if (!claim) return refuse("refused", "That claim has been judged already.");
      change.table.pendingClaims--;
      const paid = points > 0 ? await pay(change, claim.postId, points) : DONE;
      if (!paid.ok) return paid;
    }
    change.stirred.add("table");
    return DONE;
  },
});

export const awardUnasked = command({
  does: "award points",
  who: "gm",
  input: z.object({ postId: id, points: points.min(1) }),
  async run(change, _me, input) {
    const post = await conversationPost(change, input.postId);
    if (!post.ok) return post;
    const { postId, postRevision, threadId, seatId } = post.value;
    await change.db
      .insertInto("claims")
      .values({
        id: randomUUID(),
        gameId: change.table.game.id,
        postId,
        postRevision,
        threadId,
        seatId,
        status: "approved",
        points: input.points,
        createdAt: change.now,
      })
      .execute();
    return pay(change, postId, input.points);
  },
});

export const withdrawAward = command({
  does: "withdraw an award",
  who: "gm",
  input: z.object({ claimId: id }),
  async run(change, _me, { claimId }) {
    const claim = await change.db
      .updateTable("claims")
      .set({ status: "withdrawn" })
      .where("id", "=", claimId)
      .where("gameId", "=", change.table.game.id)
      .where("status", "=", "approved")
      .returning(["postId", "points"])
      .executeTakeFirst();
    if (!claim) return refuse("refused", "There is no standing award to withdraw there.");
    await settleObjection(change, claimId);
    change.stirred.add("table");
    return pay(change, claim.postId, -claim.points);
  },
});
