import type { PostgresPool, PostgresPoolClient } from "kysely";

/** The database is down, unreachable or too slow. A write that ends so may yet have been committed. */
export class DatabaseUnavailableError extends Error {
  override name = "DatabaseUnavailableError";
}

/** What `pg` and @vercel/postgres lend. Releasing with `true` closes the connection. */
interface Client {
  processID?: number | null;
  query(text: string, values: readonly unknown[]): Promise<unknown>;
  release(isBroken?: boolean): void;
}

/** SQLSTATEs for a lost connection, a full server, a shutdown or a timeout, and a standby. */
const ABOUT_THE_SERVER = /^(08|53|57|58|25P03|25006)/;

/**
 * A pool whose every query ends within `queryTimeoutMs`, and whose outages are one kind of error.
 * `pg`'s own `query_timeout` would hand the stuck connection, mid-transaction, to the next request.
 */
export function withQueryTimeout(pool: PostgresPool, queryTimeoutMs: number): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch((cause: unknown) => {
        throw new DatabaseUnavailableError("The database can't be reached.", { cause });
      });
      return watched(client, queryTimeoutMs);
    },
  };
}

function watched(client: Client, queryTimeoutMs: number): Client & PostgresPoolClient {
  let outage: DatabaseUnavailableError | undefined;

  async function query(text: string, values: readonly unknown[]): Promise<unknown> {
    if (outage) throw outage;
    let timer: NodeJS.Timeout | undefined;
    const tooLate = new Promise<never>((_, reject) => {
      const giveUp = (): void => reject(Object.assign(new Error(), { code: "ETIMEDOUT" }));
      timer = setTimeout(giveUp, queryTimeoutMs);
    });
    try {
      const sent = text === "begin" ? boundedBegin(queryTimeoutMs) : text;
      return await Promise.race([client.query(sent, values), tooLate]);
    } catch (cause) {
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
 * The server gives up too, or an instance that froze in mid-move would hold its game's lock for
 * good. A pooler allows these settings only inside a transaction, and here they cost no round trip.
 */
function boundedBegin(queryTimeoutMs: number): string {
  return `begin; set local statement_timeout = ${queryTimeoutMs};
    set local idle_in_transaction_session_timeout = ${queryTimeoutMs}`;
}

/** The server's own errors have a severity. Of the rest, these two are about a value, not the line. */
function isOutage(error: unknown): boolean {
  if (error instanceof TypeError || error instanceof RangeError) return false;
  const { severity, code } = Object(error) as { severity?: string; code?: string };
  return !severity || severity === "FATAL" || ABOUT_THE_SERVER.test(code ?? "");
}
