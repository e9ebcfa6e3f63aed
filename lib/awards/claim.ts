import { z } from "zod";
import { label, prose } from "@/lib/engine/limits";
import { publicReader, visibleTo } from "@/lib/game/audience";
import { DONE, ok, refuse, type Result } from "@/lib/platform/result";
import { hasWords, spansOf } from "@/lib/prose/sentences";
import { SHOWS_REMOVED, unlessRemoved } from "@/lib/timeline/removed";
import { addClaims, type ClaimedPost } from "@/lib/transaction/claims";
import { command, id } from "@/lib/transaction/command";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { MAX_CITES, MAX_DETAILS } from "./limits";

export interface ConversationPost extends ClaimedPost {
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

export const cites = z.array(id).max(MAX_CITES, `can be ${MAX_CITES} posts at most`);

export const NOT_CITABLE = refuse(
  "refused",
  "A claim can cite only posts that the whole table can read.",
);
export const CLAIMED_TWICE = refuse(
  "refused",
  "Those words have been claimed already, and no claim pays twice.",
);

/** Marks stretches of one's own post, each as a claim to one point, for the GM to judge. */
export const claimAward = command({
  does: "claim points",
  who: "playing",
  input: z.object({
    postId: id,
    sentences: z
      .array(prose)
      .min(1, "must include at least one")
      .max(MAX_DETAILS, `can be ${MAX_DETAILS} at most`)
      .describe("Whole sentences, or any other stretches of the post's plain text."),
    cites: cites.default([]),
  }),
  async run(tx, me, input) {
    const post = await conversationPost(tx, input.postId);
    if (!post.ok) return post;
    const { postId, memberId, text } = post.value;
    if (me.role !== "player" || memberId !== me.member.id) {
      return refuse("forbidden", "Players claim points, and only on their own posts.");
    }
    const quotes = [...new Set(input.sentences)];
    if (!quotes.every((quote) => hasWords(quote) && text.includes(quote))) {
      return refuse(
        "refused",
        "A claim marks a whole sentence, or any stretch of words, of the post as it now stands.",
      );
    }
    if (!(await arePublicPosts(tx, input.cites))) return NOT_CITABLE;

    const claimed = await tx.db
      .selectFrom("claims")
      .select("quote")
      .where("postId", "=", postId)
      .execute();
    const earlier = claimed.flatMap(({ quote }) => quote ?? []);
    const isApart =
      spansOf(text, [...earlier, ...quotes]).length ===
      spansOf(text, earlier).length + quotes.length;
    if (!isApart || quotes.some((quote) => earlier.includes(quote))) return CLAIMED_TWICE;
    await dropUnmarked(tx, postId);
    addClaims(tx, post.value, quotes, input.cites);
    return DONE;
  },
});

/** Takes a post that waits with nothing marked out of the queue, unless someone has objected to it. */
export async function dropUnmarked({ db, table }: GameTransaction, postId: string): Promise<void> {
  const dropped = await db
    .deleteFrom("claims")
    .where("postId", "=", postId)
    .where("status", "=", "pending")
    .where("quote", "is", null)
    .where("objection", "is", null)
    .returning("id")
    .execute();
  table.pendingClaims -= dropped.length;
}

export async function arePublicPosts(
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

export const ANSWERED_ALREADY = refuse("refused", "That objection has been answered already.");

export const upholdAward = command({
  does: "answer an objection",
  who: "gm",
  input: z.object({ claimId: id }),
  async run(tx, _me, { claimId }) {
    if (!(await settleObjection(tx, claimId))) return ANSWERED_ALREADY;
    tx.audiencesToRefresh.add("table");
    return DONE;
  },
});
