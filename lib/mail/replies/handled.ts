import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { DONE } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { outboxRow, type Intent } from "@/lib/transaction/outbox-row";
import { inTransaction } from "@/lib/transaction/transact";
import type { ReplyOwner } from "./reply-address";

export async function wasHandled(db: Db, { memberId }: ReplyOwner, key: string): Promise<boolean> {
  const found = db.selectFrom("inboundMail").select("key").where("memberId", "=", memberId);
  return Boolean(await found.where("key", "=", key).executeTakeFirst());
}

/**
 * Records that a reply was handled. If the same mail is delivered twice at once, only one queues
 * the receipt.
 */
export async function markHandled(
  services: Services,
  { gameId, memberId, recappedTo }: ReplyOwner,
  key: string,
  receipt: Intent | null,
): Promise<void> {
  const now = services.now();
  await inTransaction(services.db, async (db) => {
    const isFirst = await db
      .insertInto("inboundMail")
      .values({ memberId, key, receivedAt: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning("key")
      .executeTakeFirst();
    if (isFirst && receipt) {
      await db
        .insertInto("outbox")
        .values(outboxRow({ gameId, memberId }, receipt, now))
        .execute();
    }
    // Someone who plays only by mail never marks entries as read, so a reply counts as having read
    // that mail's recap.
    await db
      .updateTable("memberMail")
      .set({ recappedTo: sql`greatest(recapped_to, ${recappedTo})` })
      .where("memberId", "=", memberId)
      .execute();
    return DONE;
  });
}
