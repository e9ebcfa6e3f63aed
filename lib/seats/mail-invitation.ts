import { sql } from "kysely";
import type { Seat } from "@/lib/game/loaded-game";
import { withinLimit } from "@/lib/platform/rate-limit";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { after, DAY } from "@/lib/platform/time";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { outboxRow } from "@/lib/transaction/outbox-row";
import { PASS_DAYS } from "./invitation-pass";
import type { Invitation } from "./invitations";

/**
 * Finds an address's open invitation to the same place, so that inviting twice makes only one. It
 * is dated anew, and so also admits someone who has been removed since it was made.
 */
export async function renewInvitation(
  { db, now, table }: GameTransaction,
  { role, email, seatId }: Pick<Invitation, "role" | "email"> & { seatId?: string },
): Promise<Invitation | undefined> {
  if (!email) return undefined;
  return db
    .updateTable("invitations")
    .set({ createdAt: now })
    .where("gameId", "=", table.game.id)
    .where("email", "=", email)
    .where("role", "=", role)
    .where("seatId", seatId ? "=" : "is", seatId ?? null)
    .where("revokedAt", "is", null)
    .where("usedAt", "is", null)
    .returningAll()
    .executeTakeFirst();
}

/** Whether an invitation's mail is still on its way, or went within the last day. */
async function isJustMailed(
  { db, now }: GameTransaction,
  { id, gameId }: Invitation,
): Promise<boolean> {
  const mail = await db
    .selectFrom("outbox")
    .select("id")
    .where("gameId", "=", gameId)
    .where(sql<string>`intent ->> 'invitationId'`, "=", id)
    .where(
      sql<boolean>`(status = 'pending' or status = 'sent' and settled_at > ${after(now, -DAY)})`,
    )
    .executeTakeFirst();
  return mail !== undefined;
}

/** Mails an invitation that has an address: at most once a day, and within the sender's limit. */
export async function mailInvitation(
  tx: GameTransaction,
  me: Seat,
  invitation: Invitation,
): Promise<Result> {
  const { db, now, settings, added } = tx;
  const { id: invitationId, gameId, email } = invitation;
  if (!email || (await isJustMailed(tx, invitation))) return DONE;
  const most = settings.invitationsPerDay;
  const limit = { key: `invite:${me.member.userId}`, most, seconds: 86_400 };
  if (!(await withinLimit(db, limit, now))) {
    return refuse(
      "rate-limited",
      `You can mail ${most} invitations a day. Share the link instead.`,
    );
  }
  const passExpiresAt = after(now, PASS_DAYS * DAY);
  await db
    .updateTable("invitations")
    .set({ passExpiresAt })
    .where("id", "=", invitationId)
    .execute();
  added.outbox.push(
    outboxRow({ gameId, address: email }, { kind: "invitation", invitationId }, now),
  );
  return DONE;
}
