import type { Insertable } from "kysely";
import type { Db } from "@/db/connection";
import type { EventsTable } from "@/db/tables/games";
import type { EntriesTable, PostsTable } from "@/db/tables/timeline";
import type { Phrase } from "@/lib/engine/phrase";
import type { AudienceKey } from "@/lib/games/audience";
import type { Seat, Table, Thread } from "@/lib/games/table";
import type { World } from "@/lib/games/world";
import { outboxRow, type Intent, type OutboxRow } from "@/lib/notify/intent";

/**
 * One transaction's work on one locked game. Commands alter `table` in memory and add rows to
 * `added`; `store` writes both in a single statement, because on serverless every query is a
 * network hop. Rarer writes (seats, scenes, claims) go straight to `db`, and to `table` as well.
 */
export interface Change extends Omit<World, "now"> {
  /** The open transaction. Using the pool instead would wait for ever on the embedded database. */
  db: Db;
  now: Date;
  table: Table;
  /** The state and turns as they were loaded. */
  before: Pick<Table, "state" | "turns">;
  /** The seat whose request this is; `null` for the tick's. */
  by: Seat | null;
  added: {
    events: Insertable<EventsTable>[];
    threads: Thread[];
    posts: Insertable<PostsTable>[];
    entries: Insertable<EntriesTable>[];
    outbox: OutboxRow[];
  };
  /** Set if it undoes a move, so that the game as it was loaded will not stand. */
  takesBack?: true;
  /** Who has something new to see. Adding an entry adds its audience. */
  stirred: Set<AudienceKey>;
  /** The seats that were defaulted or went quiet, with the tasks that were answered for them. */
  missed: Map<Seat, Phrase[]>;
}

export function beginChange(world: World, db: Db, table: Table, by: Seat | null): Change {
  return {
    db,
    settings: world.settings,
    random: world.random,
    now: world.now(),
    table,
    before: { state: table.state, turns: structuredClone(table.turns) },
    by,
    added: { events: [], threads: [], posts: [], entries: [], outbox: [] },
    stirred: new Set(),
    missed: new Map(),
  };
}

/** Owes a seat's occupant a mail. */
export function notify(change: Change, seat: Seat, intent: Intent, delaySeconds = 0): void {
  if (seat.member.leftAt || !seat.member.userId) return;
  const to = { gameId: seat.gameId, memberId: seat.member.id };
  change.added.outbox.push(outboxRow(to, intent, change.now, delaySeconds));
}
