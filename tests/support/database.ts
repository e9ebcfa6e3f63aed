import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import type { PostgresPool } from "kysely";
import { databaseOver, type Db } from "@/db/connection";
import { migrate } from "@/db/migrate";
import manifest from "@/package.json";
import { queryAt } from "@/scripts/rig/postgres";
import { cleanups } from "./cleanups";
import { DRIVER, openThroughDriver } from "./driver";

/** This worker's embedded databases that no test file is using. */
const idlePools: PostgresPool[] = [];

/**
 * A migrated database of the caller's own, until the test file ends. It is PGlite in memory, or a
 * new database on the Postgres server that TEST_DATABASE_URL names.
 */
export async function testDatabase(): Promise<Db> {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) return embeddedDatabase();
  // `npm run test:postgres` names a migrated database, since copying is quicker than migrating.
  return migrated(await openThroughDriver(await databaseOn(server, process.env.TEST_TEMPLATE)));
}

/** The same, but PGlite even in a run against a server. */
export async function embeddedDatabase(): Promise<Db> {
  return migrated(await borrowEmbedded());
}

async function migrated(db: Db): Promise<Db> {
  cleanups.push(() => db.destroy());
  await migrate(db);
  return db;
}

/** The URL of a new, empty database on a Postgres server, dropped when the test file ends. */
export function emptyDatabaseOn(server: string): Promise<string> {
  return databaseOn(server);
}

async function databaseOn(server: string, template = "default"): Promise<string> {
  const name = `vigil_test_${DRIVER}_${randomUUID().replaceAll("-", "")}`;
  await queryAt(server, `create database ${name} template ${template}`);
  cleanups.push(() => queryAt(server, `drop database ${name} with (force)`));
  const url = new URL(server);
  url.pathname = name;
  return url.href;
}

/**
 * Reuses one of this worker's PGlites if it can, since emptying one is far quicker than starting
 * one.
 */
async function borrowEmbedded(): Promise<Db> {
  const pool = idlePools.pop() ?? (await startEmbedded());
  const client = await pool.connect();
  // Not `discard all`: the client remembers which statements it has prepared.
  for (const statement of [
    "reset all",
    "discard temp",
    "drop schema public cascade",
    "create schema public",
  ]) {
    await client.query(statement, []);
  }
  client.release();
  cleanups.push(() => idlePools.push(pool));
  return databaseOver(async () => ({ connect: () => pool.connect(), end: async () => undefined }));
}

export async function startEmbedded() {
  const { PGlite } = await import("@electric-sql/pglite");
  const { poolOfOne } = await import("@/db/embedded");
  return poolOfOne(await PGlite.create({ loadDataDir: await blankDataDir() }));
}

/** Most of PGlite's start is `initdb`, so its result is kept between files and between runs. */
async function blankDataDir(): Promise<Blob> {
  const version = manifest.dependencies["@electric-sql/pglite"];
  const file = path.join(import.meta.dirname, `../../node_modules/.cache/pglite-${version}.tar`);
  if (!existsSync(file)) {
    const { PGlite } = await import("@electric-sql/pglite");
    const pglite = await PGlite.create();
    const dump = await pglite.dumpDataDir("none");
    await pglite.close();
    const draft = `${file}.${randomUUID()}`;
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(draft, Buffer.from(await dump.arrayBuffer()));
    await rename(draft, file);
  }
  return new Blob([await readFile(file)]);
}
