import { attachDatabasePool } from "@vercel/functions/db-connections";
import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool } from "kysely";
import pg from "pg";
import { withLiveConnections } from "./live-connections";
import { withNamedStatements } from "./named-statements";
import { withQueryTimeout } from "./query-timeout";
import { resultTypes } from "./result-types";
import type { Database } from "./tables";

export type Db = Kysely<Database>;

type Environment = Readonly<Record<string, string | undefined>>;

declare global {
  // Global, because Next loads this module once per bundle, and after every edit in development.
  var vigilDatabase: Db | undefined;
}

const poolOptions = { types: resultTypes, connectionTimeoutMillis: 15_000 };

/** How long a request waits for one query. */
export const QUERY_TIMEOUT_MS = 20_000;

/** The database instance that the whole process shares. It connects on the first query. */
export function database(): Db {
  return (globalThis.vigilDatabase ??= openDatabase(process.env, QUERY_TIMEOUT_MS));
}

/**
 * A new instance for the database that `env` names, which the caller must destroy. Without
 * `queryTimeoutMs` queries have no time limit, which migrations and restores need.
 */
export function openDatabase(env: Environment, queryTimeoutMs?: number): Db {
  const isServer = Boolean(env.DATABASE_URL || env.POSTGRES_URL);
  return databaseOver(async () => {
    const pool = await openPool(env);
    return isServer && queryTimeoutMs ? withQueryTimeout(pool, queryTimeoutMs) : pool;
  });
}

export function databaseOver(pool: () => Promise<PostgresPool>): Db {
  return new Kysely<Database>({
    dialect: new PostgresDialect({ pool: () => pool().then(withNamedStatements) }),
    // Keys inside jsonb belong to the rulesets and must come back as they were written.
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

async function openPool(env: Environment): Promise<PostgresPool> {
  if (env.NEXT_PHASE === "phase-production-build") {
    throw new Error("The database was queried during the build. Make that page dynamic.");
  }
  if (env.DATABASE_URL) {
    return serverPool(new pg.Pool({ connectionString: env.DATABASE_URL, ...poolOptions }));
  }
  if (env.POSTGRES_URL) {
    const { createPool } = await import("@vercel/postgres");
    // @vercel/postgres accepts `localhost` only in a `postgresql:` URL.
    const connectionString = env.POSTGRES_URL.replace(/^postgres:/, "postgresql:");
    return serverPool(createPool({ connectionString, ...poolOptions }));
  }
  const { openEmbedded } = await import("./embedded");
  return openEmbedded(env.VIGIL_DATA_DIR || ".vigil");
}

interface PoolEvents {
  on(event: "error", listener: (error: Error) => void): unknown;
  on(event: "connect", listener: (client: NodeJS.EventEmitter) => void): unknown;
}

function serverPool(pool: PostgresPool & PoolEvents): PostgresPool {
  // A database restart emits `error` events, and one without a listener would crash the process.
  // The pool replaces a lost idle connection, and a request that can't get one fails by itself.
  pool.on("error", () => undefined);
  // When a connection in use is lost, its next query fails too, and the caller handles that error.
  pool.on("connect", (client) => client.on("error", () => undefined));
  // On Vercel, keeps a function from being frozen until its idle connections have closed.
  attachDatabasePool(pool as pg.Pool);
  return withLiveConnections(pool);
}
