import { sql } from "kysely";
import type { Db } from "@/db/connection";
import type { OtherAddressesTable } from "@/db/tables/accounts";

export const ALREADY_TAKEN_SUBJECT = "This address already has a Vigil account";

/** Notes an address that an account gave up or asked for, so that deleting it can find its traces. */
export async function rememberAddress(db: Db, row: OtherAddressesTable): Promise<void> {
  await db
    .insertInto("otherAddresses")
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(["userId", "address", "wasTheirs"]).doUpdateSet({ usedAt: row.usedAt }),
    )
    .execute();
}

/**
 * Erases every address that a person has used from the tables that don't refer to their account.
 * An address may since have passed to someone else, whose mail and invitations must stay.
 */
export async function eraseAddresses(db: Db, userId: string, email: string): Promise<void> {
  const isUnclaimed = (address: string) =>
    sql`${sql.ref(address)} not in (select email from "user")`;
  const others = sql`other_addresses other where other.user_id = ${userId}`;

  /** Whether a row that was made for an address, at some time, was meant for this person. */
  const wasTheirs = (address: string, at: string) => sql`(${sql.ref(address)} = ${email} or exists (
    select from ${others} and was_theirs and other.address = ${sql.ref(address)}
      and (${sql.ref(at)} <= used_at or ${isUnclaimed(address)})))`;

  /** The addresses that they asked to move to. One may be a stranger's, typed by mistake. */
  const asked = sql`(select address from ${others} and not was_theirs
    union select address from address_changes where user_id = ${userId})`;

  /**
   * The invitations that they joined by, each of which was marked used at that instant. One may have
   * been forwarded, so another game's open invitation to the same address stays.
   */
  const joinedBy = sql`(select used.game_id, used.email from invitations used
    join members on members.game_id = used.game_id and members.joined_at = used.used_at
    where members.user_id = ${userId} and ${isUnclaimed("used.email")})`;
  const invitedAt = sql`(select email from ${joinedBy} joined)`;

  const deletions = [
    sql`delete from outbox where ${wasTheirs("outbox.address", "outbox.created_at")}
      or address in ${asked}
        and (intent ->> 'kind' = 'new-address' or intent ->> 'subject' = ${ALREADY_TAKEN_SUBJECT})
      or (game_id, address) in ${joinedBy}
      or address in ${invitedAt} and status <> 'pending'`,
    sql`delete from shown_mail where ${wasTheirs("shown_mail.recipient", "shown_mail.created_at")}
      or recipient in ${invitedAt}
      or recipient in ${asked}
        and (link ->> 'url' like '%/account/confirm?%' or subject = ${ALREADY_TAKEN_SUBJECT})`,
    sql`delete from verification_token where identifier = ${email}
      or identifier in (select address from ${others} and was_theirs) and ${isUnclaimed("identifier")}`,
    // Last, since the others find addresses through it.
    sql`delete from invitations where ${wasTheirs("invitations.email", "invitations.created_at")}
      or (game_id, email) in ${joinedBy}
      or email in ${invitedAt} and coalesce(used_at, revoked_at) is not null`,
  ];
  for (const deletion of deletions) await deletion.execute(db);
}
