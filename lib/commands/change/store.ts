import { isDeepStrictEqual } from "node:util";
import { sql, type Insertable, type RawBuilder } from "kysely";
import type { GameTables } from "@/db/tables/games";
import { mayRead, readerFor, type AudienceKey } from "@/lib/games/audience";
import type { OpenTurn, Seat } from "@/lib/games/table";
import type { Change } from "./change";

export type Receipt = Insertable<GameTables["requests"]>;

/** Writes a change, and the receipt for its idempotency key, in one statement. */
export async function store(change: Change, receipt?: Receipt): Promise<void> {
  const { db, table, added, before, by, now } = change;
  const closed = before.turns.filter(({ id }) => !table.turns.some((turn) => turn.id === id));
  const altered = table.turns.filter((turn) => !before.turns.some((old) => isSame(old, turn)));
  for (const turn of [...closed, ...altered]) {
    for (const key of turn.audience) change.stirred.add(key as AudienceKey);
  }

  const threads = added.threads.map((row) => ({ ...row, title: JSON.stringify(row.title) }));
  const turns = altered.map((row) => ({ ...row, task: JSON.stringify(row.task) }));
  const closedIds = closed.map(({ id }) => id);
  const writes = [
    added.events.length > 0 && db.insertInto("events").values(added.events),
    added.posts.length > 0 && db.insertInto("posts").values(added.posts),
    added.entries.length > 0 && db.insertInto("entries").values(added.entries),
    added.outbox.length > 0 && db.insertInto("outbox").values(added.outbox),
    threads.length > 0 && db.insertInto("threads").values(threads),
    closedIds.length > 0 && db.deleteFrom("turns").where("id", "in", closedIds),
    turns[0] &&
      db
        .insertInto("turns")
        .values(turns)
        .onConflict((conflict) => conflict.column("id").doUpdateSet(excluded(turns[0] ?? {}))),
    receipt && db.insertInto("requests").values(receipt),
    by && db.updateTable("members").set({ activeAt: now }).where("id", "=", by.member.id),
  ].filter((write) => !!write);

  const { id, options: _fixed, ...game } = table.game;
  await writes
    .reduce(
      (query, write, index) => query.with(`write${index}`, () => write) as unknown as typeof query,
      db.with("nothing", () => sql`(select)`),
    )
    .updateTable("games")
    .set({
      ...game,
      playedAt: by ? now : game.playedAt,
      state: JSON.stringify(table.state),
      stateVersion: table.ruleset.stateVersion,
      pulses: JSON.stringify(nextPulses(change)),
    })
    .where("id", "=", id)
    .execute();
}

function isSame(a: OpenTurn, b: OpenTurn): boolean {
  return a.id === b.id && isDeepStrictEqual(a, b);
}

function excluded(row: object): Record<string, RawBuilder<unknown>> {
  return Object.fromEntries(Object.keys(row).map((name) => [name, sql.ref(`excluded.${name}`)]));
}

/** A seat's pulse moves only for what it may see, so polling tells it nothing of secrets. */
function nextPulses({ table, before, stirred }: Change): Record<string, number> {
  const seesNews = (seat: Seat): boolean => {
    if (mayRead(readerFor(seat), [...stirred])) return true;
    if (table.state === before.state) return false;
    const viewer = seat.role === "spectator" ? null : seat.id;
    const view = (state: unknown): unknown => table.ruleset.view(state, viewer);
    return !isDeepStrictEqual(view(before.state), view(table.state));
  };
  return Object.fromEntries(
    table.seats
      .filter((seat) => !seat.retiredAt)
      .map((seat) => [seat.id, (table.game.pulses[seat.id] ?? 0) + (seesNews(seat) ? 1 : 0)]),
  );
}
