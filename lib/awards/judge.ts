import { randomUUID } from "node:crypto";
import { z } from "zod";
import { quotedSpeech } from "@/lib/engine/labels";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { applyTableMove } from "@/lib/transaction/apply-move";
import { command, id } from "@/lib/transaction/command";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { conversationPost, settleObjection } from "./claim";

const MAX_POINTS = 10;
const points = z.int().min(0).max(MAX_POINTS, `can be ${MAX_POINTS} at most`);

/**
 * Adds the points, or takes them back if negative. It shares a transaction with the claim's update,
 * so no claim pays twice.
 */
async function pay(tx: GameTransaction, postId: string, amount: number): Promise<Result> {
  const post = await conversationPost(tx, postId);
  if (!post.ok) return post;
  const { seatId: seat, about, threadKey: thread } = post.value;
  return applyTableMove(tx, { type: "table/awarded", seat, points: amount, about, thread });
}

async function disputedAmong(
  { db, table }: GameTransaction,
  verdicts: { claimId: string }[],
): Promise<{ id: string; objection: string | null }[]> {
  if (verdicts.length === 0) return [];
  return db
    .selectFrom("claims")
    .select(["id", "objection"])
    .where("gameId", "=", table.game.id)
    .where(
      "id",
      "in",
      verdicts.map(({ claimId }) => claimId),
    )
    .where("status", "=", "pending")
    .where("objection", "is not", null)
    .execute();
}

/**
 * Approves claims, changes what they earn, or with 0 points declines them. A verdict with
 * `ifUndisputed` is held back if its claim has an objection, which then stays in the queue.
 */
export const judgeClaims = command({
  does: "judge claims",
  who: "gm",
  input: z.object({
    verdicts: z
      .array(z.object({ claimId: id, points, ifUndisputed: z.boolean().optional() }))
      .min(1)
      .max(200),
  }),
  async run(tx, _me, { verdicts }) {
    const held = await disputedAmong(
      tx,
      verdicts.filter(({ ifUndisputed }) => ifUndisputed),
    );
    const going = verdicts.filter(({ claimId }) => !held.some(({ id }) => id === claimId));
    if (held[0] && going.length === 0) {
      return refuse(
        "conflict",
        `Nothing was paid. There is a new objection: ${quotedSpeech(held[0].objection ?? "")}`,
      );
    }
    for (const { claimId, points } of going) {
      const claim = await tx.db
        .updateTable("claims")
        .set({ status: points > 0 ? "approved" : "declined", points })
        .where("id", "=", claimId)
        .where("gameId", "=", tx.table.game.id)
        .where("status", "=", "pending")
        .returning("postId")
        .executeTakeFirst();
      if (!claim) return refuse("refused", "That claim has been judged already.");
      tx.table.pendingClaims--;
      const paid = points > 0 ? await pay(tx, claim.postId, points) : DONE;
      if (!paid.ok) return paid;
    }
    tx.audiencesToRefresh.add("table");
    return DONE;
  },
});

export const awardUnasked = command({
  does: "award points",
  who: "gm",
  input: z.object({ postId: id, points: points.min(1) }),
  async run(tx, _me, input) {
    const post = await conversationPost(tx, input.postId);
    if (!post.ok) return post;
    const { postId, postRevision, threadId, seatId } = post.value;
    await tx.db
      .insertInto("claims")
      .values({
        id: randomUUID(),
        gameId: tx.table.game.id,
        postId,
        postRevision,
        threadId,
        seatId,
        status: "approved",
        points: input.points,
        createdAt: tx.now,
      })
      .execute();
    return pay(tx, postId, input.points);
  },
});

export const withdrawAward = command({
  does: "withdraw an award",
  who: "gm",
  input: z.object({ claimId: id }),
  async run(tx, _me, { claimId }) {
    const claim = await tx.db
      .updateTable("claims")
      .set({ status: "withdrawn" })
      .where("id", "=", claimId)
      .where("gameId", "=", tx.table.game.id)
      .where("status", "=", "approved")
      .returning(["postId", "points"])
      .executeTakeFirst();
    if (!claim) return refuse("refused", "There is no standing award to withdraw there.");
    await settleObjection(tx, claimId);
    tx.audiencesToRefresh.add("table");
    return pay(tx, claim.postId, -claim.points);
  },
});
