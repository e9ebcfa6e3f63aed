import { randomUUID } from "node:crypto";
import type { Insertable } from "kysely";
import type { OutboxTable } from "@/db/tables/mail";

/** Why a mail is owed. Stored in the outbox, so a released shape must stay readable. */
export type Intent =
  | { kind: "sign-in"; link: string }
  | { kind: "new-address"; link: string }
  | { kind: "invitation"; invitationId: string }
  | { kind: "turn"; turnId: string }
  | { kind: "reminder"; turnId: string; isNudge: boolean }
  | { kind: "mention"; entryId: string }
  | { kind: "whisper"; entryId: string }
  /** Table business that someone must hear of, such as a default taken for them. */
  | { kind: "notice"; subject: string; text: string }
  | { kind: "book" }
  /**
   * What became of a reply by mail, perhaps with an `echo` of its words. It was asked for, so no
   * preference stops or delays it.
   */
  | { kind: "receipt"; subject: string; text: string; echo?: string }
  /** The next daily digest, meant for the time `at`. Each one schedules its successor. */
  | { kind: "digest"; at: string }
  /** Public news for the game's webhook. The database discards it if there is none. */
  | { kind: "discord"; turnIds: string[]; entryIds: string[] };

export type Recipient =
  | { gameId: string; memberId: string }
  | { gameId: string | null; address: string }
  | { gameId: string };

export type OutboxRow = Insertable<OutboxTable>;

export function outboxRow(to: Recipient, intent: Intent, now: Date, delaySeconds = 0): OutboxRow {
  return {
    id: randomUUID(),
    ...to,
    intent: JSON.stringify(intent),
    dueAt: new Date(now.getTime() + delaySeconds * 1000),
    createdAt: now,
  };
}
