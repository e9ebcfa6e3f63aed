import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "@/db/connection";
import type { TickReport } from "@/lib/pace/tick";
import { newToken } from "@/lib/platform/secrets";
import { send } from "./client";
import type { Evidence } from "./evidence";
import { PROSE_MARKER, type StressGame } from "./games";
import { callTick, type Site } from "./site";

/**
 * Overwrites a game's state with nonsense, and puts the game first in the tick's queue.
 * It still owes mail.
 */
export async function corrupt(db: Db, { id }: StressGame): Promise<void> {
  const state = JSON.stringify(PROSE_MARKER);
  await db
    .updateTable("games")
    .set({ state, wakeAt: new Date(0) })
    .where("id", "=", id)
    .execute();
}

/** Marks a game as written by a later release, with work due. */
export async function makeNewer(db: Db, { id }: StressGame): Promise<void> {
  const newer = { stateVersion: 9999, wakeAt: new Date(0) };
  await db.updateTable("games").set(newer).where("id", "=", id).execute();
}

/** A digest of all that is stored of a game, its mail aside. */
export async function digestOf(db: Db, { id }: StressGame): Promise<string> {
  const parts = ["events", "posts", "entries", "turns", "members"].map(
    (table) => sql`select part::text from ${sql.table(table)} part where game_id = ${id}`,
  );
  const { rows } = await sql<{ digest: string }>`
    select md5(string_agg(line, '' order by line)) as digest from (
      select games::text as line from games where id = ${id}
      union all ${sql.join(parts, sql` union all `)}) lines`.execute(db);
  return rows[0]?.digest ?? "";
}

/** Tries a read, a move and a post, and returns their statuses. */
export function tryToPlay({ instances: [one] }: Site, { gm }: StressGame): Promise<number[]> {
  const post = (): object => ({ key: randomUUID(), body: PROSE_MARKER });
  const tries = [
    send(one, gm, ""),
    send(one, gm, "/moves", { ...post(), move: { type: "any" } }),
    send(one, gm, "/posts", post()),
  ];
  return Promise.all(tries.map(async (response) => (await response).status));
}

/** Makes every reminder in the healthy games due, queued behind the corrupt game, and ticks once. */
export async function tickPastCorruption(
  site: Site,
  broken: StressGame,
  healthy: StressGame[],
  signal: AbortSignal,
): Promise<Evidence["tick"]> {
  const { db } = site.services;
  const [ids, now] = [healthy.map(({ id }) => id), new Date()];
  await corrupt(db, broken);
  await db.updateTable("games").set({ wakeAt: now }).where("id", "in", ids).execute();
  const due = await db
    .updateTable("turns")
    .set({ remindAt: now })
    .where("gameId", "in", ids)
    .where("remindAt", "is not", null)
    .returning("id")
    .execute();

  const response = await callTick(site.instances[0], signal);
  const { games } = (await response.json()) as Partial<TickReport>;
  const reminded = await db
    .selectFrom("outbox")
    .select(sql<string>`intent ->> 'turnId'`.as("turnId"))
    .where(sql`intent ->> 'kind'`, "=", "reminder")
    .where("status", "=", "sent")
    .execute();
  return {
    status: response.status,
    failed: games?.failed ?? 0,
    remindersDue: due.length,
    remindersLeft: due.filter(({ id }) => !reminded.some(({ turnId }) => turnId === id)).length,
  };
}

/**
 * Causes two errors that nothing in the app catches: a page of the corrupt game, and a row that
 * Postgres refuses and quotes back, prose and all. Returns the session token that it used.
 */
export async function provokeErrors(site: Site, { id, gm }: StressGame): Promise<string> {
  const { db } = site.services;
  const session = { sessionToken: newToken(), expires: new Date(Date.now() + 3_600_000) };
  await db
    .insertInto("Session")
    .values({ ...session, userId: gm.userId })
    .execute();
  await sql`alter table drafts add check (false) not valid`.execute(db);

  const { url } = site.instances[0];
  const headers = { cookie: `authjs.session-token=${session.sessionToken}`, origin: url };
  const body = JSON.stringify({ key: "notes", body: PROSE_MARKER });
  await (await fetch(`${url}/games/${id}?q=${PROSE_MARKER}`, { headers })).text();
  await fetch(`${url}/games/${id}/drafts?seat=${gm.seatId}`, { method: "PUT", headers, body });
  return session.sessionToken;
}
