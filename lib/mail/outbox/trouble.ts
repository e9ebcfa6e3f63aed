import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";

/** Why someone is not getting their mail. */
export type MailTrouble =
  | { kind: "refused"; address: string; problem: string }
  /** Mail has been waiting a while, and will still be sent. */
  | { kind: "delayed" };

/** With the back-off, about half an hour of trying. */
export const ATTEMPTS_BEFORE_WARNING = 6;

export function mailTroubleOf(userId: string | null): RawBuilder<MailTrouble | null> {
  return sql`coalesce(
    (select json_build_object('kind', 'refused', 'address', address, 'problem', problem)
      from mail_failures join "user" on "user".id = user_id and email = address
      where user_id = ${userId} and problem <> ''),
    (select json_build_object('kind', 'delayed') where exists (
      select from members join outbox on outbox.lane = members.id
      where members.user_id = ${userId}
        and outbox.status = 'pending' and outbox.attempts >= ${sql.lit(ATTEMPTS_BEFORE_WARNING)})))`;
}

export function readMailTrouble(db: Db, userId: string): Promise<MailTrouble | null> {
  return selectValue(db, mailTroubleOf(userId));
}
