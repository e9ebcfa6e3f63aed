import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool } from "kysely";
import pg from "pg";
import { keepingPlans } from "./prepared";
import { withQueryTimeout } from "./query-timeout";
import { resultTypes } from "./result-types";
import type { Database } from "./tables";

export type Db = Kysely<Database>;

type Environment = Readonly<Record<string, string | undefined>>;

declare global {
  // Next loads this module once per bundle, and again after every edit in development.
  var vigilDatabase: Db | undefined;
}

const poolOptions = { types: resultTypes, connectionTimeoutMillis: 15_000 };

/** How long a request waits for one query. */
export const PATIENCE_MS = 20_000;

/** The process's one handle on the database. Nothing is opened until the first query. */
export function database(): Db {
  return (globalThis.vigilDatabase ??= openDatabase(process.env, PATIENCE_MS));
}

/** Waits for open transactions, then closes. The next call to `database()` opens it again. */
export async function closeDatabase(): Promise<void> {
  const db = globalThis.vigilDatabase;
  globalThis.vigilDatabase = undefined;
  await db?.destroy();
}

/**
 * A separate handle on the database that `env` names. The caller destroys it. Without `queryTimeoutMs`
 * a query may take any time, as a migration or a restore needs to.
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
    dialect: new PostgresDialect({ pool: () => pool().then(keepingPlans) }),
    // Keys inside jsonb belong to the rulesets and must come back as they were written.
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

async function openPool(env: Environment): Promise<PostgresPool> {
  if (env.NEXT_PHASE === "phase-production-build") {
    throw new Error("The database was queried during the build. Make that page dynamic.");
  }
  if (env.DATABASE_URL) {
    return survivingDrops(new pg.Pool({ connectionString: env.DATABASE_URL, ...poolOptions }));
  }
  if (env.POSTGRES_URL) {
    const { createPool } = await import("@vercel/postgres");
    // The package knows `localhost` only under the longer spelling of the scheme.
    const connectionString = env.POSTGRES_URL.replace(/^postgres:/, "postgresql:");
    return survivingDrops(createPool({ connectionString, ...poolOptions }));
  }
  const { openEmbedded } = await import("./embedded");
  return openEmbedded(env.VIGIL_DATA_DIR || ".vigil");
}

interface PoolEvents {
  on(event: "error", listener: (error: Error) => void): unknown;
  on(event: "connect", listener: (client: NodeJS.EventEmitter) => void): unknown;
}

/** An `error` event that nobody hears ends the process, and a database that restarts sends them. */
function survivingDrops(pool: PostgresPool & PoolEvents): PostgresPool {
  // The pool replaces an idle connection that it has lost, and a request that can't get one says so.
  pool.on("error", () => undefined);
  // A borrowed connection reports its loss twice: the borrower's next query fails as well.
  pool.on("connect", (client) => client.on("error", () => undefined));
  return pool;
}
