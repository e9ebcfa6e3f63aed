/*
 * If the embedded database can't write its log, Postgres panics, and PGlite then hangs the whole
 * process at the next query. So writing stops a little before the disk is full, while reading goes
 * on. If a panic comes anyway, that PGlite is never called again, and a new one recovers the files
 * once there is room.
 */
import type { PostgresPool, PostgresPoolClient } from "kysely";
import { DatabaseUnavailableError, DISK_FULL, DiskFullError, postgresFields } from "./outages";

/** A new file of Postgres's log takes 16 MB at once, and a picture up to 4. */
export const RESERVED_BYTES = 20 * 2 ** 20;

/** A quota doesn't show as a lack of free space, so a write that found none is believed for a while. */
const STILL_FULL_MS = 30_000;

const READ_ONLY = "25006";

interface Session {
  pool: PostgresPool;
  isReadOnly: boolean;
  panic?: Error;
}

/** Wraps the pool that `open` makes, so that a write with no room throws a `DiskFullError`. */
export async function withDiskGuard(
  open: () => Promise<PostgresPool>,
  freeBytes: () => number,
): Promise<PostgresPool> {
  const start = async (): Promise<Session> => ({ pool: await open(), isReadOnly: false });
  let session = await start();
  let restarting: Promise<Session> | undefined;
  let fullUntil = 0;
  const isFull = (): boolean => Date.now() < fullUntil || freeBytes() < RESERVED_BYTES;

  function guarded(client: PostgresPoolClient, own: Session): PostgresPoolClient {
    async function query(text: string, values: unknown[]): Promise<unknown> {
      if (own.panic) throw own.panic;
      return client.query(text, values).catch((cause: unknown) => {
        const { severity, code } = postgresFields(cause);
        if (code === DISK_FULL) fullUntil = Date.now() + STILL_FULL_MS;
        const hasNoRoom = code === DISK_FULL || (code === READ_ONLY && own.isReadOnly);
        const full = hasNoRoom ? new DiskFullError(undefined, { cause }) : undefined;
        if (severity === "PANIC") {
          own.panic = full ?? new DatabaseUnavailableError("The database crashed.", { cause });
        }
        throw own.panic ?? full ?? cause;
      });
    }
    return { ...client, query: query as PostgresPoolClient["query"] };
  }

  return {
    async connect() {
      if (session.panic) {
        if (isFull()) throw new DiskFullError();
        session = await (restarting ??= start().finally(() => (restarting = undefined)));
      }
      const own = session;
      const client = guarded(await own.pool.connect(), own);
      try {
        const readOnly = isFull();
        if (readOnly !== own.isReadOnly) {
          await client.query(`set default_transaction_read_only = ${readOnly}`, []);
          own.isReadOnly = readOnly;
        }
        return client;
      } catch (error) {
        client.release();
        throw error;
      }
    },
    end: async () => (session.panic ? undefined : session.pool.end()),
  };
}
