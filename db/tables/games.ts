import type { Generated } from "kysely";
import type { AudienceKey, Jsonb, OptionalJsonb } from "./columns";

export interface GamesTable {
  id: string;
  kind: "real" | "practice" | "sample";
  ruleset: string;
  options: Jsonb;
  title: string;
  phase: "setup" | "play" | "epilogue" | "finished";
  /** The table's pace; `null` for no deadlines. */
  turnHours: number | null;
  /** Whether a missed deadline takes the safe default without the GM asking. */
  autoDefault: Generated<boolean>;
  /** The member who is first in line if the GM falls silent. */
  deputyId: string | null;
  /** When someone was last told that they may take the game over. */
  heirsToldAt: Date | null;
  /** When the tick next has work here. Every change works it out afresh. */
  wakeAt: Date | null;
  /** A cache of the log. */
  state: Jsonb;
  stateVersion: number;
  lastEvent: Generated<number>;
  lastBatch: Generated<number>;
  lastEntry: Generated<number>;
  /** How many entries set-up took, once it is over. The book starts after them. */
  setupEntries: number | null;
  /** The member who may still take the last batch back. */
  reversibleBy: string | null;
  /** Per seat, a count of the changes that it could see. Open pages poll their own. */
  pulses: OptionalJsonb<Record<string, number>>;
  createdAt: Date;
  /** The last change that a person made. */
  playedAt: Generated<Date>;
}

export interface SeatsTable {
  id: string;
  gameId: string;
  role: "gm" | "player" | "spectator";
  position: number;
  quiet: Generated<boolean>;
  retiredAt: Date | null;
}

/** One person's time in one seat. Cards belong to the seat; words and marks to the member. */
export interface MembersTable {
  id: string;
  gameId: string;
  seatId: string;
  userId: string | null;
  name: string;
  /** Per channel, the `seq` of the last entry read. */
  readMarks: OptionalJsonb<Record<string, number>>;
  joinedAt: Date;
  /** At a practice table one person holds every seat, and sits in the one picked last. */
  pickedAt: Date;
  /** Their last write. */
  activeAt: Generated<Date>;
  /** Kept once it has passed, since a GM's silence is counted from it. */
  awayUntil: Date | null;
  leftAt: Date | null;
  /** The GM put them out, so the invitations of that time don't let them back in. */
  removed: Generated<boolean>;
}

/** Lets a script act for a member. */
export interface SeatTokensTable {
  id: string;
  /** The token itself is shown once and never stored. */
  digest: string;
  memberId: string;
  userId: string;
  name: string;
  createdAt: Date;
}

export interface InvitationsTable {
  id: string;
  gameId: string;
  token: string;
  role: "player" | "spectator";
  /** A mailed invitation admits one person; a link admits anyone who has it. */
  email: string | null;
  /** Set when it gives one person this seat, instead of a new one. */
  seatId: string | null;
  createdAt: Date;
  usedAt: Date | null;
  revokedAt: Date | null;
}

export interface EventsTable {
  gameId: string;
  seq: number;
  batch: number;
  version: number;
  event: Jsonb<{ type: string }>;
  seatId: string;
  actedBy: "self" | "order" | "default";
  createdAt: Date;
}

/** A game's state at a recent place in its log, before which nothing can be taken back any more. */
export interface CheckpointsTable {
  gameId: string;
  lastEvent: number;
  stateVersion: number;
  state: Jsonb;
}

export interface CharactersTable {
  gameId: string;
  id: string;
  name: string;
  history: string;
  historyHtml: string;
  /** Who wrote the history. */
  memberId: string | null;
  /** A picture's id. */
  portrait: string | null;
}

export interface ScenesTable {
  id: string;
  gameId: string;
  position: number;
  kind: "scene" | "epilogue";
  title: string;
  /** The title of the chapter that this scene begins. */
  chapter: string | null;
  /** `null` for every player, late joiners too. */
  castSeats: OptionalJsonb<string[] | null>;
  pausedAt: Date | null;
  closedAt: Date | null;
}

export interface ThreadsTable {
  id: string;
  gameId: string;
  /** The ruleset's name for it. Cleared when its opening is taken back, as the name comes again. */
  key: string | null;
  kind: string;
  title: Jsonb;
  /** The fallen character whom a conversation remembers. */
  about: string | null;
  sceneId: string | null;
  /** The `seq` of its first entry, where the whole thread stands in the timeline. */
  position: number;
  openedBatch: number | null;
  closedBatch: number | null;
}

/** The open turns; a row goes when its turn is answered. */
export interface TurnsTable {
  id: string;
  gameId: string;
  /** The ruleset's id for the turn, or the table's. */
  key: string;
  source: "rules" | "table";
  seatId: string;
  kind: string;
  task: Jsonb;
  audience: AudienceKey[];
  blocking: boolean;
  sceneId: string | null;
  threadId: string | null;
  openedAt: Date;
  /** Whether the table's pace applies to it. */
  timed: Generated<boolean>;
  /** `null` without a deadline, and while the clock is stopped. */
  dueAt: Date | null;
  /** Set only while the clock is stopped. */
  secondsLeft: number | null;
  /** Cleared once the reminder is in the outbox. */
  remindAt: Date | null;
  /** When a reminder really went out, or was declined by its reader's mail settings. */
  warnedAt: Date | null;
  nudgedAt: Date | null;
  /** Whether the GM has been told that it is overdue. */
  reported: Generated<boolean>;
}

/** One row, which the tick keeps. */
export interface HeartbeatTable {
  sole: Generated<boolean>;
  tickedAt: Date;
  /** The first tick after the last long gap. */
  resumedAt: Date | null;
  sweptAt: Date | null;
}

export interface GameTables {
  games: GamesTable;
  seats: SeatsTable;
  members: MembersTable;
  seatTokens: SeatTokensTable;
  invitations: InvitationsTable;
  events: EventsTable;
  checkpoints: CheckpointsTable;
  requests: { memberId: string; key: string; fingerprint: string; answer: Jsonb; createdAt: Date };
  characters: CharactersTable;
  scenes: ScenesTable;
  threads: ThreadsTable;
  turns: TurnsTable;
  heartbeat: HeartbeatTable;
}
