import { randomUUID } from "node:crypto";
import { z } from "zod";
import { quotedSpeech } from "@/lib/engine/labels";
import { playersOf } from "@/lib/game/loaded-game";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { command, id } from "@/lib/transaction/command";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import {
  ANSWERED_ALREADY,
  conversationPost,
  dropUnmarked,
  settleObjection,
  type ConversationPost,
} from "./claim";
import { MAX_POINTS } from "./limits";
import { pay, payAndTell, type Earning } from "./pay";

const MAX_VERDICTS = 400;
const points = z.int().min(0).max(MAX_POINTS, `can be ${MAX_POINTS} at most`);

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

const verdict = z.object({ claimId: id, points, ifUndisputed: z.boolean().optional() });

/** Records the verdicts, and pays what they come to. */
async function settle(tx: GameTransaction, verdicts: z.output<typeof verdict>[]): Promise<Result> {
  const earnings: Earning[] = [];
  const posts = new Map<string, Result<ConversationPost>>();
  for (const { claimId, points } of verdicts) {
    const waiting = tx.db.updateTable("claims").where("id", "=", claimId);
    const claim = await waiting
      .set({ status: points > 0 ? "approved" : "declined", points })
      .where("gameId", "=", tx.table.game.id)
      .where("status", "=", "pending")
      .returning(["postId", "seatId"])
      .executeTakeFirst();
    if (!claim)
      return refuse("refused", "That claim has been judged already, or its writer has changed it.");
    tx.table.pendingClaims--;
    // Older games hold claims that were left waiting when their seat was retired.
    if (!playersOf(tx.table).some((seat) => seat.id === claim.seatId)) {
      await waiting.set({ status: "withdrawn" }).execute();
      continue;
    }
    const post = posts.get(claim.postId) ?? (await conversationPost(tx, claim.postId));
    posts.set(claim.postId, post);
    if (post.ok) earnings.push({ ...post.value, points });
    else if (points > 0) return post;
  }
  return payAndTell(tx, earnings);
}

/**
 * Approves claims, changes what they earn, or with 0 points declines them. A verdict with
 * `ifUndisputed` is held back if its claim has an objection, which then stays in the queue.
 */
export const judgeClaims = command({
  does: "judge claims",
  who: "gm",
  input: z
    .object({
      verdicts: z.array(verdict).max(MAX_VERDICTS),
      rulings: z
        .array(z.object({ claimId: id, stands: z.boolean() }))
        .max(MAX_VERDICTS)
        .optional()
        .describe("For awards that were objected to after they were paid: whether each stands."),
    })
    .refine(({ verdicts, rulings = [] }) => verdicts.length + rulings.length > 0, {
      path: ["verdicts"],
      message: "must include at least one",
    }),
  async run(tx, _me, { verdicts, rulings = [] }) {
    const held = await disputedAmong(
      tx,
      verdicts.filter(({ ifUndisputed }) => ifUndisputed),
    );
    const going = verdicts.filter(({ claimId }) => !held.some(({ id }) => id === claimId));
    if (held[0] && going.length + rulings.length === 0) {
      return refuse(
        "conflict",
        `Nothing was paid. There is a new objection: ${quotedSpeech(held[0].objection ?? "")}`,
      );
    }
    for (const { claimId, stands } of rulings) {
      if (!(await settleObjection(tx, claimId))) return ANSWERED_ALREADY;
      const ruled = stands ? DONE : await withdraw(tx, claimId);
      if (!ruled.ok) return ruled;
    }
    tx.audiencesToRefresh.add("table");
    return settle(tx, going);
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
    await dropUnmarked(tx, postId);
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
    return payAndTell(tx, [{ ...post.value, points: input.points }]);
  },
});

async function withdraw(tx: GameTransaction, claimId: string): Promise<Result> {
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
  const post = await conversationPost(tx, claim.postId);
  return post.ok ? pay(tx, { ...post.value, points: -claim.points }) : post;
}

export const withdrawAward = command({
  does: "withdraw an award",
  who: "gm",
  input: z.object({ claimId: id }),
  run: (tx, _me, { claimId }) => withdraw(tx, claimId),
});
