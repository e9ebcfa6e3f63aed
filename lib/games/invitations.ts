import { randomUUID } from "node:crypto";
import type { Selectable } from "kysely";
import type { Db } from "@/db/connection";
import type { InvitationsTable } from "@/db/tables/games";
import { newToken } from "@/lib/auth/secrets";
import { ok, refuse, type Result } from "@/lib/result";
import type { Seat } from "./table";

export type Invitation = Selectable<InvitationsTable>;

export function invitationPath(invitation: Pick<Invitation, "token">): string {
  return `/join/${invitation.token}`;
}

export function addInvitation(
  db: Db,
  details: Pick<Invitation, "gameId" | "role" | "email">,
  now: Date,
): Promise<Invitation> {
  return db
    .insertInto("invitations")
    .values({ id: randomUUID(), token: newToken(), createdAt: now, ...details })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The invitation behind a link, whether or not it can still be used. */
export async function findInvitation(db: Db, token: string): Promise<Result<Invitation>> {
  const invitation = /^[\w-]{1,64}$/.test(token)
    ? await db.selectFrom("invitations").selectAll().where("token", "=", token).executeTakeFirst()
    : undefined;
  return invitation
    ? ok(invitation)
    : refuse("not-found", "This invitation doesn't exist. Check that the whole link was copied.");
}

/** Why an invitation no longer admits anyone. */
export function invitationProblem({ revokedAt, usedAt }: Invitation): string | null {
  if (revokedAt) return "This invitation was withdrawn. Ask the GM for a new one.";
  return usedAt && "This invitation has already been used. Ask the GM for a new one.";
}

/** The invitations that still admit someone. Their links are the GM's alone to hand out. */
export async function openInvitations(db: Db, me: Seat): Promise<Invitation[]> {
  if (me.role !== "gm") return [];
  return db
    .selectFrom("invitations")
    .selectAll()
    .where("gameId", "=", me.gameId)
    .where("revokedAt", "is", null)
    .where("usedAt", "is", null)
    .orderBy("createdAt")
    .execute();
}
