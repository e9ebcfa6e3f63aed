import type { PostgresPool, PostgresPoolClient } from "kysely";
import type { PooledClient } from "./live-connections";
import { DatabaseUnavailableError, DISK_FULL, DiskFullError, postgresFields } from "./outages";

/** SQLSTATEs for a lost connection, a full server, a shutdown or a timeout, and a standby. */
const OUTAGE_CODES = /^(08|53|57|58|25P03|25006)/;

/**
 * Wraps a pool so that every query ends within `queryTimeoutMs`, and every outage throws a
 * `DatabaseUnavailableError`. `pg`'s own `query_timeout` would return the stuck connection to the
 * pool, still in its transaction.
 */
export function withQueryTimeout(pool: PostgresPool, queryTimeoutMs: number): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch((cause: unknown) => {
        throw new DatabaseUnavailableError("The database can't be reached.", { cause });
      });
      return clientWithTimeout(client, queryTimeoutMs);
    },
  };
}

function clientWithTimeout(client: PooledClient, queryTimeoutMs: number): PooledClient {
  let outage: DatabaseUnavailableError | undefined;

  async function query(text: string, values: unknown[]): Promise<unknown> {
    if (outage) throw outage;
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<never>((_, reject) => {
      const onTimeout = (): void => reject(Object.assign(new Error(), { code: "ETIMEDOUT" }));
      timer = setTimeout(onTimeout, queryTimeoutMs);
    });
    try {
      const sent = text === "begin" ? beginWithTimeouts(queryTimeoutMs) : text;
      return await Promise.race([client.query(sent, values), timeout]);
    } catch (cause) {
      if (postgresFields(cause).code === DISK_FULL) throw new DiskFullError(undefined, { cause });
      if (!isOutage(cause)) throw cause;
      outage = new DatabaseUnavailableError("The database stopped answering.", { cause });
      throw outage;
    } finally {
      clearTimeout(timer);
    }
  }

  const release = (): void => client.release(Boolean(outage));
  // Kysely's type for `query` also has a form for cursors, which Vigil doesn't use.
  return { query: query as PostgresPoolClient["query"], release, processID: client.processID };
}

/**
 * Sets timeouts in Postgres too, or an instance that froze during a move would hold the game's lock
 * for ever. A pooler allows these settings only inside a transaction, and sending them with `begin`
 * saves a round trip.
 */
function beginWithTimeouts(queryTimeoutMs: number): string {
  return `begin; set local statement_timeout = ${queryTimeoutMs};
    set local idle_in_transaction_session_timeout = ${queryTimeoutMs}`;
}

/**
 * Errors from Postgres have a severity. An error without one comes from the connection, unless it
 * is a TypeError or RangeError from converting a value.
 */
function isOutage(error: unknown): boolean {
  if (error instanceof TypeError || error instanceof RangeError) return false;
  const { severity, code } = postgresFields(error);
  return !severity || severity === "FATAL" || OUTAGE_CODES.test(code ?? "");
}
