import type { Generated } from "kysely";
import type { Jsonb } from "./columns";

/** Intent, not mail: who, why and when. The words are chosen when it is sent. */
export interface OutboxTable {
  id: string;
  gameId: string | null;
  memberId: string | null;
  /** For someone who is not a member: a sign-in or an invitation. */
  address: string | null;
  intent: Jsonb;
  status: Generated<"pending" | "sent" | "dropped" | "failed">;
  dueAt: Date;
  attempts: Generated<number>;
  leasedUntil: Date | null;
  messageId: string | null;
  problem: string | null;
  createdAt: Date;
  settledAt: Date | null;
}

/** Mail that is shown instead of sent: a practice table's, and all of it in local mode. */
export interface ShownMailTable {
  id: string;
  /** Set for a practice table's mail only. */
  gameId: string | null;
  recipient: string;
  subject: string;
  html: string;
  text: string;
  createdAt: Date;
}

export interface MailTables {
  outbox: OutboxTable;
  shownMail: ShownMailTable;
}
