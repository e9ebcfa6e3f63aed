import { randomUUID } from "node:crypto";
import { say } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/game/loaded-game";
import { addNotice } from "./entries";
import type { GameTransaction } from "./game-transaction";

export interface ClaimedPost {
  postId: string;
  postRevision: number;
  threadId: string;
  seatId: string;
}

/** Puts claims in the GM's queue. A `null` quote stands for the whole post, and asks for nothing. */
export function addClaims(
  tx: GameTransaction,
  { postId, postRevision, threadId, seatId }: ClaimedPost,
  quotes: (string | null)[],
  cites: string[] = [],
): void {
  for (const [index, quote] of quotes.entries()) {
    tx.added.claims.push({
      ...{ id: randomUUID(), gameId: tx.table.game.id, postId, postRevision, threadId, seatId },
      quote,
      cites: JSON.stringify([...new Set(cites)]),
      status: "pending",
      points: quote === null ? 0 : 1,
      // A millisecond apart, so that the queue keeps the post's order.
      createdAt: new Date(tx.now.getTime() + index),
    });
  }
  tx.table.pendingClaims += quotes.length;
  tx.audiencesToRefresh.add("table");
}

/** Sends the GM each new remembrance that has no claims, however it was posted. */
export function queueRemembrances(tx: GameTransaction): void {
  const { table, added, by } = tx;
  if (!table.ruleset.award || table.game.phase !== "play" || !by) return;
  for (const { postId, threadId, audience } of added.entries) {
    const post = added.posts.find(({ id }) => id === postId);
    const thread = table.threads.find(({ id }) => id === threadId);
    if (!post || !thread?.about || !thread.key || !audience.includes("table")) continue;
    // Once someone has answered a death, taking it back would leave their words about the living.
    if (thread.openedBatch === table.game.lastBatch) table.game.reversibleBy = null;
    const isRemembrance = by.role === "player" && post.characterId !== thread.about;
    if (!isRemembrance || added.claims.some((claim) => claim.postId === post.id)) continue;
    addClaims(tx, { postId: post.id, postRevision: 1, threadId: thread.id, seatId: by.id }, [null]);
  }
}

/** Takes a retired seat's claims out of the GM's queue, since nobody is left to pay. */
export async function lapseClaims(tx: GameTransaction, seat: Seat): Promise<void> {
  const theirs = tx.db
    .updateTable("claims")
    .where("gameId", "=", seat.gameId)
    .where("seatId", "=", seat.id)
    .returning("id");
  const lapsed = [
    ...(await theirs.set({ status: "withdrawn" }).where("status", "=", "pending").execute()),
    ...(await theirs.set({ contested: false }).where("contested", "=", true).execute()),
  ];
  if (lapsed.length === 0) return;
  tx.table.pendingClaims -= lapsed.length;
  addNotice(tx, say`The waiting claims of ${{ seat: seat.id }} lapse with the seat.`);
}
