import type { Generated } from "kysely";
import type { AudienceKey, Jsonb, OptionalJsonb, ProseColumns } from "./columns";

/** How far a guided story has got, and what its newcomer is being told. */
export interface GuideProgress {
  beat: string;
  hasWritten: boolean;
  /** Whether a scripted seat has explained in table talk that it can't chat. */
  hasTalked: boolean;
  coaching: { lesson: string; number: number; of: number; line: string };
}

export interface GamesTable {
  id: string;
  kind: "real" | "practice" | "sample";
  ruleset: string;
  options: Jsonb;
  title: string;
  /** The id of the starter story that the game began from. */
  starter: string | null;
  /** The ids of that story's ready-made characters that someone has taken. */
  readyMadeTaken: OptionalJsonb<string[]>;
  /** The story's language, as a BCP 47 tag. */
  language: Generated<string>;
  phase: "setup" | "play" | "epilogue" | "finished";
  /** The table's pace; `null` for no deadlines. */
  turnHours: number | null;
  /** Whether a missed deadline takes the safe default without the GM asking. */
  autoDefault: Generated<boolean>;
  /** The member who is first in line if the GM falls silent. */
  deputyId: string | null;
  /** When someone was last told that they may take the game over. */
  heirsToldAt: Date | null;
  /** When the tick next has work to do in this game. Every change recomputes it. */
  wakeAt: Date | null;
  /** The ruleset's state: a cache of replaying the event log. */
  state: Jsonb;
  stateVersion: number;
  lastEvent: Generated<number>;
  lastBatch: Generated<number>;
  lastEntry: Generated<number>;
  /** How many entries set-up took, once it is over. The book starts after them. */
  setupEntries: number | null;
  /** The member who may still take the last batch back. */
  reversibleBy: string | null;
  /**
   * Per seat, a count of the changes that the seat could see. An open page polls its seat's. The
   * key `table` is the time of the last that everyone could see, which dates a download of the book.
   */
  pulses: OptionalJsonb<Record<string, number>>;
  /** Set for a practice game that is a guided story. */
  guide: OptionalJsonb<GuideProgress | null>;
  createdAt: Date;
  /** When a person last changed the game. */
  playedAt: Generated<Date>;
}

/** A pitch's words, as plain text. A game with no row has its ruleset's. */
export interface PitchesTable {
  gameId: string;
  /** Who changed it last. `null` while it is a starter story's own. */
  memberId: string | null;
  setting: string;
  tone: string;
  pace: string;
  people: string;
  expect: string;
}

export interface SeatsTable {
  id: string;
  gameId: string;
  role: "gm" | "player" | "spectator";
  position: number;
  quiet: Generated<boolean>;
  retiredAt: Date | null;
}

/** One person's time in one seat. Cards belong to the seat; posts and read marks to the member. */
export interface MembersTable {
  id: string;
  gameId: string;
  seatId: string;
  userId: string | null;
  name: string;
  /** Per channel, the `seq` up to which everything is read. */
  readMarks: OptionalJsonb<Record<string, number>>;
  /** Per channel, what is read beyond the mark: ranges of `seq`, in order. */
  readRanges: OptionalJsonb<Record<string, [first: number, last: number][]>>;
  joinedAt: Date;
  /** At a practice table one person holds every seat, and sits in the one picked last. */
  pickedAt: Date;
  /** When the member last wrote to the game. */
  activeAt: Generated<Date>;
  /** Not cleared when the date passes, because a GM's inactivity is counted from it. */
  awayUntil: Date | null;
  leftAt: Date | null;
  /** The GM removed the member, so invitations from before the removal don't let them back in. */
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
  /** Set if the invitation hands over this existing seat, instead of making a new one. */
  seatId: string | null;
  createdAt: Date;
  usedAt: Date | null;
  revokedAt: Date | null;
  /** Until when its mail's link can make an account. `null` if it never could. */
  passExpiresAt: Date | null;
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

/** A game's state at a recent event. No move before that event can still be taken back. */
export interface CheckpointsTable {
  gameId: string;
  lastEvent: number;
  stateVersion: number;
  state: Jsonb;
}

export interface CharactersTable extends ProseColumns {
  gameId: string;
  id: string;
  name: string;
  history: string;
  historyHtml: string;
  /** The people's names that follow an @ in the history, as they were when it was written. */
  mentioned: Generated<string[]>;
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
  /** The ruleset's key. Cleared if the thread's opening is taken back, as the key is reused. */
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

/** The open turns. A row is deleted when its turn is answered. */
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
  /** Whether the table's pace gives this turn a deadline. */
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
  /** Whether the GM has been told that the turn is overdue. */
  reported: Generated<boolean>;
}

/** A single row, which every tick updates. */
export interface HeartbeatTable {
  sole: Generated<boolean>;
  tickedAt: Date;
  /** The first tick after the last long gap. */
  resumedAt: Date | null;
  sweptAt: Date | null;
}

export interface GameTables {
  games: GamesTable;
  pitches: PitchesTable;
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
