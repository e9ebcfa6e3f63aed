import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { ownerOf } from "@/lib/auth/profile";
import type { Seat } from "@/lib/games/table";

/** Why someone is not getting their mail. */
export type MailTrouble =
  | { kind: "refused"; address: string; problem: string }
  /** Mail has been waiting a while, and will still be sent. */
  | { kind: "delayed" };

/** With the back-off, about half an hour of trying. */
const ATTEMPTS_BEFORE_SAYING_SO = 6;

export async function readMailTrouble(db: Db, userId: string): Promise<MailTrouble | null> {
  const found = await db
    .selectFrom("User")
    .leftJoin("mailFailures", (join) =>
      join.onRef("userId", "=", "User.id").onRef("address", "=", "User.email"),
    )
    .select(["email", "problem"])
    .select(({ exists, selectFrom }) =>
      exists(
        selectFrom("members")
          .innerJoin("outbox", "outbox.lane", "members.id")
          .select("outbox.id")
          .where("members.userId", "=", userId)
          .where("outbox.status", "=", sql.lit("pending" as const))
          .where("outbox.attempts", ">=", ATTEMPTS_BEFORE_SAYING_SO),
      ).as("isDelayed"),
    )
    .where("User.id", "=", userId)
    .executeTakeFirst();
  if (found?.problem) return { kind: "refused", address: found.email, problem: found.problem };
  return found?.isDelayed ? { kind: "delayed" } : null;
}

/** The addresses whose invitation is still open but could not be delivered. For the GM alone. */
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

/** Does nothing for an address that belongs to no account. */
export async function recordFailure(
  db: Db,
  address: string,
  problem: string,
  failedAt: Date,
): Promise<void> {
  const userId = await ownerOf(db, address);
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
