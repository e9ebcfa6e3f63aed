import { sql } from "kysely";
import type { Db } from "@/db/connection";
import type { Seat } from "@/lib/game/loaded-game";
import { findUserIdByEmail } from "../preferences/addressee";

/**
 * The addresses whose invitation is still open but could not be delivered. Empty unless `me` is the
 * GM.
 */
export async function readUndeliveredInvitations(db: Db, me: Seat): Promise<string[]> {
  if (me.role !== "gm") return [];
  const rows = await db
    .selectFrom("outbox")
    .innerJoin("invitations", (join) =>
      join
        .onRef("invitations.gameId", "=", "outbox.gameId")
        .on(sql<boolean>`invitations.id::text = outbox.intent ->> 'invitationId'`),
    )
    .select("invitations.email")
    .distinct()
    .where("outbox.gameId", "=", me.gameId)
    .where("outbox.status", "=", "failed")
    .where("invitations.usedAt", "is", null)
    .where("invitations.revokedAt", "is", null)
    .execute();
  return rows.flatMap(({ email }) => email ?? []);
}

/** Records that an address refuses mail, to warn its owner. Does nothing if no account has it. */
export async function recordFailure(
  db: Db,
  address: string,
  problem: string,
  failedAt: Date,
): Promise<void> {
  const userId = await findUserIdByEmail(db, address);
  if (!userId) return;
  const failure = { address, problem, failedAt };
  await db
    .insertInto("mailFailures")
    .values({ userId, ...failure })
    .onConflict((conflict) => conflict.column("userId").doUpdateSet(failure))
    .execute();
}

export async function clearFailure(db: Db, address: string): Promise<void> {
  await db
    .deleteFrom("mailFailures")
    .where("userId", "in", db.selectFrom("User").select("id").where("email", "=", address))
    .execute();
}
