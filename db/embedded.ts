import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { createPgConfig } from "@electric-sql/pglite/node-postgres";
import type { PostgresPool } from "kysely";
import pg from "pg";
import { RESERVED_BYTES, withDiskGuard } from "./disk-guard";
import { lockFolder } from "./embedded-lock";
import { freeBytes } from "./free-space";
import { DiskFullError } from "./outages";
import { resultTypes } from "./result-types";

const VACUUM_EVERY_MS = 3_600_000;

/** Opens the embedded database in a data folder, and holds the folder's lock until `end()`. */
export async function openEmbedded(dataFolder: string): Promise<PostgresPool> {
  const folder = path.resolve(/* turbopackIgnore: true */ dataFolder);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(folder);
  try {
    const cluster = path.join(/* turbopackIgnore: true */ folder, "postgres");
    if (!existsSync(/* turbopackIgnore: true */ cluster)) await createCluster(cluster);
    const open = async (): Promise<PostgresPool> => poolOfOne(await PGlite.create(cluster));
    const pool = await withDiskGuard(open, () => freeBytes(folder));
    await maintain(pool, folder, "analyze");
    // A failed vacuum loses no data, and is tried again an hour later.
    const vacuum = () => void maintain(pool, folder, "vacuum (analyze)").catch(() => undefined);
    const timer = setInterval(vacuum, VACUUM_EVERY_MS).unref();
    return {
      connect: () => pool.connect(),
      end() {
        clearInterval(timer);
        return pool.end().finally(unlock);
      },
    };
  } catch (error) {
    await unlock();
    // PGlite doesn't say why it could not start.
    throw freeBytes(folder) < RESERVED_BYTES
      ? new DiskFullError(undefined, { cause: error })
      : error;
  }
}

/** PGlite has no autovacuum, so we reclaim space and update the planner's statistics ourselves. */
async function maintain(pool: PostgresPool, folder: string, statement: string): Promise<void> {
  // These statements write even in a read-only session.
  if (freeBytes(folder) < RESERVED_BYTES) return;
  const client = await pool.connect();
  await client.query(statement, []).finally(() => client.release());
}

/** Builds in a temporary folder, so that an interrupted first start leaves no partial database. */
async function createCluster(cluster: string): Promise<void> {
  const temporary = `${cluster}.new`;
  await rm(temporary, { recursive: true, force: true });
  // PGlite makes its files writable by everyone, so the folder has to keep others out.
  await mkdir(temporary, { mode: 0o700 });
  await (await PGlite.create(temporary)).close();
  await rename(temporary, cluster);
}

/**
 * A pool with PGlite's only session. Callers queue for it, so transactions never interleave.
 * Queries go through `pg`'s client, so that values are written and read exactly as they are with a
 * Postgres server. `pg`'s own pool can't be used, because it cannot reconnect to PGlite.
 */
export async function poolOfOne(pglite: PGlite): Promise<PostgresPool> {
  const client = new pg.Client({ ...createPgConfig(pglite), ssl: false, types: resultTypes });
  await client.connect();
  let queue = Promise.resolve();

  function acquire(): Promise<() => void> {
    return new Promise((granted) => {
      queue = queue.then(() => new Promise((release) => granted(() => release())));
    });
  }

  return {
    async connect() {
      return { query: client.query.bind(client), release: await acquire(), isEmbedded: true };
    },
    async end() {
      const release = await acquire();
      await client.end();
      await pglite.close().finally(release);
    },
  };
}
