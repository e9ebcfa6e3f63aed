/** One idempotency key, and the final statuses of the requests that carried it. */
export interface Submit {
  key: string;
  type: string;
  /** One status for each copy that was sent at the same moment. */
  statuses: number[];
  /** The status from sending it again after it was confirmed. */
  repeated?: number;
}

export interface StoredGame {
  id: string;
  state: unknown;
  replayed: unknown;
  lastEvent: number;
  /** The numbers of its events, in order. */
  events: number[];
}

export interface OpenTurnMail {
  id: string;
  /** The address of whoever it waits for. */
  email: string;
  /** The Message-IDs that its outbox rows ended with. */
  messageIds: string[];
}

export interface OpenTurnPush {
  id: string;
  gameId: string;
  email: string;
  /** How its push ended; `null` if none was queued. */
  status: string | null;
}

/** Everything that checks.ts judges a run by, as plain data. */
export interface Evidence {
  /** How many moves under the rules were asked for. */
  target: number;
  submits: Submit[];
  /** The idempotency key in each stored post, so a move that was applied twice is here twice. */
  postedKeys: string[];
  games: StoredGame[];
  openTurns: OpenTurnMail[];
  /** What the SMTP server kept. */
  mails: { messageId: string; to: string }[];
  /** The open turns that opened after the players had their devices. */
  turnsToPush: OpenTurnPush[];
  /** What the push service kept, and whether each went to a member of the game that it names. */
  pushes: { to: string; tag: string; isToMember: boolean }[];
  /** Every Message-ID that each outbox row ever had. */
  messageIdHistory: { rowId: string; messageId: string }[];
  /** One tick, with a reminder due in every game and a corrupt game at the head of the queue. */
  tick: { status: number; failed: number; remindersDue: number; remindersLeft: number };
  /** A game that a newer Vigil wrote: the answers about it, and its rows at the start and the end. */
  newer: { statuses: number[]; before: string; after: string };
  logs: { output: string; markers: string[] };
}
