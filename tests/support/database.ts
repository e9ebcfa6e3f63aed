import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { afterAll } from "vitest";
import { databaseOver, openDatabase, type Db } from "@/db/connection";
import { poolOfOne } from "@/db/embedded";
import { migrate } from "@/db/migrate";
import manifest from "@/package.json";

const cleanups: (() => Promise<unknown>)[] = [];

// Registered on import, so `testDatabase` works at the top of a file, in a hook or in a test.
afterAll(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/**
 * A migrated database of the caller's own, closed when the test file ends. It is PGlite in memory,
 * or a new database on the Postgres server that TEST_DATABASE_URL names.
 */
export async function testDatabase(): Promise<Db> {
  const server = process.env.TEST_DATABASE_URL;
  const db = server
    ? openDatabase({ DATABASE_URL: await emptyDatabaseOn(server) })
    : databaseOver(async () => poolOfOne(await PGlite.create({ loadDataDir: await blank() })));
  cleanups.push(() => db.destroy());
  await migrate(db);
  return db;
}

/** The URL of a new, empty database on a Postgres server, dropped when the test file ends. */
export async function emptyDatabaseOn(server: string): Promise<string> {
  const name = `vigil_test_${randomUUID().replaceAll("-", "")}`;
  await administer(server, `create database ${name}`);
  cleanups.push(() => administer(server, `drop database ${name} with (force)`));
  const url = new URL(server);
  url.pathname = name;
  return url.href;
}

async function administer(server: string, statement: string) {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Most of PGlite's start is `initdb`, so its result is kept between files and between runs. */
async function blank(): Promise<Blob> {
  const version = manifest.dependencies["@electric-sql/pglite"];
  const file = path.join(import.meta.dirname, `../../node_modules/.cache/pglite-${version}.tar`);
  if (!existsSync(file)) {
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
