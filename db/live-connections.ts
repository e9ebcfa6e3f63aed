/*
 * A host may freeze this process between requests, and Neon closes connections as it goes to sleep,
 * so a pooled connection can be dead without knowing it. One that has been idle is tried with
 * `select 1`, and replaced if that fails. The caller's own statement is sent only once.
 */
import type { PostgresPool, PostgresPoolClient } from "kysely";

/** No database falls asleep this soon after a query, so a busy server pays nothing. */
const TRUSTED_FOR_MS = 1000;
const PROBE_TIMEOUT_MS = 2000;

/** A client from a `pg` or @vercel/postgres pool. `release(true)` closes its connection. */
export interface PooledClient extends PostgresPoolClient {
  processID?: number | null;
  release(isBroken?: boolean): void;
}

export function withLiveConnections(pool: PostgresPool): PostgresPool {
  const idleSince = new WeakMap<object, number>();

  async function liveClient(): Promise<PooledClient> {
    // Connections die together, so after one failure the other idle ones are not waited for.
    for (let hasOneDied = false; ; hasOneDied = true) {
      const client: PooledClient = await pool.connect();
      // By the wall clock, which goes on while the process is frozen.
      const idleMs = Date.now() - (idleSince.get(client) ?? Infinity);
      if (idleMs < TRUSTED_FOR_MS || (!hasOneDied && (await answers(client)))) return client;
      client.release(true);
    }
  }

  return {
    end: () => pool.end(),
    async connect(): Promise<PooledClient> {
      const client = await liveClient();
      return {
        query: client.query.bind(client),
        processID: client.processID,
        release(isBroken) {
          idleSince.set(client, Date.now());
          client.release(isBroken);
        },
      };
    },
  };
}

function answers(client: PooledClient): Promise<boolean> {
  let timer: NodeJS.Timeout;
  return new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, PROBE_TIMEOUT_MS, false);
    client.query("select 1", []).then(
      () => resolve(true),
      () => resolve(false),
    );
  }).finally(() => clearTimeout(timer));
}
