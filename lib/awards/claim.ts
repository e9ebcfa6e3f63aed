import { randomUUID } from "node:crypto";
import { z } from "zod";
import { label, prose } from "@/lib/engine/limits";
import { publicReader, visibleTo } from "@/lib/game/audience";
import { DONE, ok, refuse, type Result } from "@/lib/platform/result";
import { SHOWS_REMOVED, unlessRemoved } from "@/lib/timeline/removed";
import { command, id } from "@/lib/transaction/command";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { sentencesOf } from "./sentences";

export interface ConversationPost {
  postId: string;
  postRevision: number;
  threadId: string;
  seatId: string;
  memberId: string;
  text: string;
  threadKey: string;
  about: string;
}

/** Finds a post that can earn awards: a public one, in a conversation about a fallen character. */
export async function conversationPost(
  { db, table }: GameTransaction,
  postId: string,
): Promise<Result<ConversationPost>> {
  if (table.game.phase !== "play") return refuse("refused", "The story is over.");
  const row = await db
    .selectFrom("entries")
    .innerJoin("posts", "posts.id", "entries.postId")
    .innerJoin("threads", "threads.id", "entries.threadId")
    .innerJoin("members", "members.id", "posts.memberId")
    .select(["posts.id as postId", "posts.revision as postRevision"])
    .select(unlessRemoved("posts.text").as("text"))
    .select(["threads.id as threadId", "threads.key as threadKey", "threads.about"])
    .select(["members.id as memberId", "members.seatId"])
    .where(visibleTo(publicReader(table.game.id)))
    .where("posts.id", "=", postId)
    .executeTakeFirst();
  return row?.about && row.threadKey
    ? ok({ ...row, about: row.about, threadKey: row.threadKey })
    : refuse("refused", "Only a post in a conversation about one of the fallen can earn this.");
}

/** Marks sentences of one's own post, each as a claim to one point, for the GM to judge. */
export const claimAward = command({
  does: "claim points",
  who: "playing",
  input: z.object({
    postId: id,
    sentences: z.array(prose).min(1, "must include at least one").max(20, "can be 20 at most"),
    cites: z.array(id).max(10, "can be 10 posts at most").default([]),
  }),
  async run(tx, me, input) {
    const { db, table } = tx;
    const post = await conversationPost(tx, input.postId);
    if (!post.ok) return post;
    const { postId, postRevision, threadId, memberId, text } = post.value;
    if (me.role !== "player" || memberId !== me.member.id) {
      return refuse("forbidden", "Players claim points, and only on their own posts.");
    }
    const written = sentencesOf(text);
    const sentences = [...new Set(input.sentences)];
    if (sentences.some((sentence) => !written.includes(sentence))) {
      return refuse("refused", "A claim marks a whole sentence of the post as it now stands.");
    }
    if (!(await arePublicPosts(tx, input.cites))) {
      return refuse("refused", "A claim can cite only posts that the whole table can read.");
    }

    const claim = { gameId: table.game.id, postId, postRevision, threadId, seatId: me.id };
    const added = await db
      .insertInto("claims")
      .values(
        sentences.map((quote, index) => ({
          ...claim,
          id: randomUUID(),
          quote,
          cites: JSON.stringify([...new Set(input.cites)]),
          status: "pending" as const,
          points: 1,
          // A millisecond apart, so that the queue keeps the post's order.
          createdAt: new Date(tx.now.getTime() + index),
        })),
      )
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .execute();
    if (added.length < sentences.length) {
      return refuse("refused", "That sentence has been claimed already, and no claim pays twice.");
    }
    table.pendingClaims += added.length;
    tx.audiencesToRefresh.add("table");
    return DONE;
  },
});

async function arePublicPosts(
  { db, table }: GameTransaction,
  entryIds: string[],
): Promise<boolean> {
  if (entryIds.length === 0) return true;
  const found = await db
    .selectFrom("entries")
    .select("id")
    .where(visibleTo(publicReader(table.game.id)))
    .where("id", "in", entryIds)
    .where("postId", "is not", null)
    .where((eb) => eb.not(SHOWS_REMOVED))
    .execute();
  return found.length === new Set(entryIds).size;
}

/** The player of the remembered character says that a claimed detail never came up. */
export const objectToClaim = command({
  does: "object to a claim",
  who: "playing",
  input: z.object({ claimId: id, objection: label }),
  async run(tx, me, { claimId, objection }) {
    const { db, table } = tx;
    if (table.game.phase !== "play") return refuse("refused", "The story is over.");
    const claim = await db
      .selectFrom("claims")
      .innerJoin("threads", "threads.id", "claims.threadId")
      .select(["claims.status", "claims.objection", "threads.about"])
      .where("claims.id", "=", claimId)
      .where("claims.gameId", "=", table.game.id)
      .executeTakeFirst();
    if (claim?.status !== "pending" && claim?.status !== "approved") {
      return refuse("refused", "That claim no longer stands.");
    }
    if (table.ruleset.cast(table.state).find(({ id }) => id === claim.about)?.seat !== me.id) {
      return refuse("forbidden", "Only the player of the remembered character can object.");
    }
    if (claim.objection !== null) return refuse("refused", "You have objected to that already.");
    // An objection to a paid award returns it to the GM's queue. The points stay until the GM
    // decides.
    const contested = claim.status === "approved";
    await db
      .updateTable("claims")
      .set({ objection, contested })
      .where("id", "=", claimId)
      .execute();
    if (contested) table.pendingClaims++;
    tx.audiencesToRefresh.add("table");
    return DONE;
  },
});

/** Takes a contested award out of the GM's queue. Returns whether it was there. */
export async function settleObjection(tx: GameTransaction, claimId: string): Promise<boolean> {
  const settled = await tx.db
    .updateTable("claims")
    .set({ contested: false })
    .where("id", "=", claimId)
    .where("gameId", "=", tx.table.game.id)
    .where("contested", "=", true)
    .returning("id")
    .execute();
  tx.table.pendingClaims -= settled.length;
  return settled.length > 0;
}

export const upholdAward = command({
  does: "answer an objection",
  who: "gm",
  input: z.object({ claimId: id }),
  async run(tx, _me, { claimId }) {
    if (!(await settleObjection(tx, claimId))) {
      return refuse("refused", "That objection has been answered already.");
    }
    tx.audiencesToRefresh.add("table");
    return DONE;
  },
});
