import type { Generated, GeneratedAlways } from "kysely";
import type { Jsonb, OptionalJsonb } from "./columns";

/** A mail to send: to whom, why and when. Its text is written only when it is sent. */
export interface OutboxTable {
  id: string;
  gameId: string | null;
  memberId: string | null;
  /** For someone who is not a member: a sign-in or an invitation. */
  address: string | null;
  /** Groups the rows that one worker takes together: a member's, or a game's webhook's. */
  lane: GeneratedAlways<string>;
  intent: Jsonb;
  status: Generated<"pending" | "sent" | "dropped" | "failed">;
  dueAt: Date;
  attempts: Generated<number>;
  /** Whether the mail has been held for quiet hours since it was last tried. */
  wasHeld: Generated<boolean>;
  /** When the recipient's mailbox began to answer with temporary failures. */
  deferredAt: Date | null;
  leasedUntil: Date | null;
  messageId: string | null;
  /** Whether a mail server was given the mail under `messageId`, and never answered. */
  maybeSent: Generated<boolean>;
  problem: string | null;
  createdAt: Date;
  settledAt: Date | null;
}

/** Mail that is shown instead of sent: a practice table's, and all of it in local mode. */
export interface ShownMailTable {
  id: string;
  seq: GeneratedAlways<number>;
  /** Set for a practice table's mail only. */
  gameId: string | null;
  recipient: string;
  subject: string;
  html: string;
  text: string;
  /** The mail's button. */
  link: OptionalJsonb<{ label: string; url: string } | null>;
  createdAt: Date;
}

/** A member's mail settings, and what they were last sent. The row is made when first needed. */
export interface MemberMailTable {
  memberId: string;
  level: Generated<"all" | "turns" | "digest" | "none">;
  /** What turning mail back on returns to. */
  levelBeforeNone: "all" | "turns" | "digest" | null;
  unsubscribeToken: string;
  lastTurnMailAt: Date | null;
  /** When the last digest was meant to go, however late it went. */
  lastDigestAt: Date | null;
  /** The last `seq` in a digest, or in a mail that they replied to. The next recap starts after. */
  recappedTo: Generated<number>;
}

/** Hours of the day in a person's own time zone, for all their games. */
export interface MailHoursTable {
  userId: string;
  quietFrom: number | null;
  quietUntil: number | null;
  digestHour: number;
}

/** A failed delivery. The row is ignored once the person's address is other than `address`. */
export interface MailFailuresTable {
  userId: string;
  address: string;
  problem: string;
  failedAt: Date;
  /** The provider has stopped sending to the address, though it still accepts mail for it. */
  isSuppressed: Generated<boolean>;
}

/** Where a reply to one mail is posted. The address works only while its member holds the seat. */
export interface ReplyAddressesTable {
  token: string;
  memberId: string;
  /** Empty for the member's standing address, which belongs to no mail. */
  messageId: string;
  channel: "story" | "talk" | "huddle";
  sceneId: string | null;
  threadId: string | null;
  /** The turn that the mail was about. */
  turnId: string | null;
  /** Set if a reply makes that turn's move: the version of what the mail asked. */
  moveVersion: string | null;
  answersWhisper: boolean;
  /** The mail asked for no post, so a reply is kept as a draft. */
  answersNotice: boolean;
  /** The `seq` that the mail's recap reached; 0 if it had none. */
  recappedTo: number;
  /** Fingerprints of the mail's private text. The text itself is not kept. */
  secrets: string[];
  createdAt: Date;
}

/** Text that was cut from a reply, such as a signature. Only the post's writer may see it. */
export interface ReplyCutsTable {
  postId: string;
  position: number;
  userId: string;
  text: string;
  /** The ends of the lines that stood above it, by which it finds its place again. */
  follows: string[];
}

export interface DiscordHooksTable {
  gameId: string;
  /** A secret: whoever has it can post in the channel. */
  url: string;
  carriesStory: boolean;
  /** When Discord said that the webhook no longer exists. */
  stoppedAt: Date | null;
  /** The post that Vigil opened for the game, if the webhook is a forum channel's. */
  threadId: string | null;
  /** Why Discord rejected the last message. */
  problem: string | null;
}

export interface MailTables {
  outbox: OutboxTable;
  shownMail: ShownMailTable;
  memberMail: MemberMailTable;
  mailHours: MailHoursTable;
  mailFailures: MailFailuresTable;
  replyAddresses: ReplyAddressesTable;
  replyCuts: ReplyCutsTable;
  /** The replies that have been dealt with, by a digest of their Message-ID. */
  inboundMail: { memberId: string; key: string; receivedAt: Date };
  discordHooks: DiscordHooksTable;
  /** The members who asked to be pinged, each with their own id on Discord. */
  discordPings: { memberId: string; userId: string; discordId: string };
}
