import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { outboxRow } from "@/lib/transaction/outbox-row";
import type { Addressee } from "./addressee";
import { nextDigest } from "./hours";

export const IS_PENDING_DIGEST = sql<boolean>`status = 'pending' and intent ->> 'kind' = 'digest'`;

/** Queues a member's next digest unless one is pending, and returns when it is due. */
export async function scheduleDigest(db: Db, addressee: Addressee, now: Date): Promise<Date> {
  const { gameId, memberId, hours, lastDigestAt } = addressee;
  const dueAt = nextDigest(hours, now, lastDigestAt);
  const row = outboxRow({ gameId, memberId }, { kind: "digest", at: dueAt.toISOString() }, now);
  const coming = await db
    .insertInto("outbox")
    .values({ ...row, dueAt })
    .onConflict((conflict) =>
      conflict.column("memberId").where(IS_PENDING_DIGEST).doUpdateSet({ memberId }),
    )
    .returning("dueAt")
    .executeTakeFirstOrThrow();
  return coming.dueAt;
}
