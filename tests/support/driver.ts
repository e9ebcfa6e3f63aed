import { sql } from "kysely";
import pg from "pg";
import { openDatabase, QUERY_TIMEOUT_MS, type Db } from "@/db/connection";

/** The database driver that this run tests. See vitest.config.ts. */
export const DRIVER = process.env.TEST_DRIVER ?? "embedded";

/** Opens a database on the test server through this run's driver, and proves that it did. */
export async function openThroughDriver(
  url: string,
  queryTimeoutMs = QUERY_TIMEOUT_MS,
): Promise<Db> {
  const db = openDatabase(await settingsFor(url), queryTimeoutMs);
  const found = await driverOf(db);
  if (found === DRIVER) return db;
  await db.destroy();
  throw new Error(`This run is meant for ${DRIVER}, but its database behaves like ${found}.`);
}

async function settingsFor(url: string) {
  if (DRIVER === "pg") return { DATABASE_URL: url };
  const pooled = new URL(new URL(url).pathname, process.env.TEST_POOLER_URL).href;
  if (DRIVER === "pgbouncer") return { DATABASE_URL: pooled };
  const { throughNeonProxy } = await import("@/scripts/rig/neon-proxy");
  return { POSTGRES_URL: throughNeonProxy(pooled, Number(process.env.TEST_NEON_PROXY_PORT)) };
}

/** Tells the drivers apart by what they do, whatever the settings say. */
export async function driverOf(db: Db) {
  const { rows } = await sql<{ version: string }>`select version()`.execute(db);
  if (/wasm|emscripten|pglite/i.test(rows[0]!.version)) return "embedded";
  const error = await sql`select 1 / 0`.execute(db).catch((thrown: unknown) => thrown);
  if (error instanceof pg.DatabaseError) return (await sharesSessions(db)) ? "pgbouncer" : "pg";
  const { DatabaseError } = await import("@neondatabase/serverless");
  return error instanceof DatabaseError ? "vercel" : "an unknown driver";
}

/** Only behind a transaction pooler are two open connections served by one server process. */
function sharesSessions(db: Db) {
  const servedBy = async (connection: Db) =>
    (await sql<{ pid: number }>`select pg_backend_pid() as pid`.execute(connection)).rows[0]!.pid;
  return db.connection().execute(async (held) => {
    const first = await servedBy(held);
    for (let tries = 0; tries < 5; tries++) if ((await servedBy(db)) === first) return true;
    return false;
  });
}
