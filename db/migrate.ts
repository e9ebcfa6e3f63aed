/*
 * Kysely's migrator takes a session lock, and a pooler in transaction mode passes the session on to
 * other clients. This migrator uses the same table as Kysely's, but works in one transaction.
 */
import { sql } from "kysely";
import type { Db } from "./connection";
import { migrations } from "./migrations";

export const MIGRATIONS_TABLE = "kysely_migration";

/** The advisory lock's key: "vigil" in ASCII. */
const LOCK = 0x76_69_67_69_6c;

/** Applies the migrations that the database lacks, all or none, and returns their names. */
export function migrate(db: Db): Promise<string[]> {
  return withSchemaLock(db, (trx) => applyMigrations(trx));
}

/** Runs `work` in a transaction that waits for any other schema change, and then sees its result. */
export function withSchemaLock<Value>(db: Db, work: (trx: Db) => Promise<Value>): Promise<Value> {
  return db
    .transaction()
    .setIsolationLevel("read committed")
    .execute(async (trx) => {
      await sql`select pg_advisory_xact_lock(${sql.lit(LOCK)})`.execute(trx);
      return work(trx);
    });
}

export function knownMigrations(): string[] {
  return Object.keys(migrations).sort();
}

export async function appliedMigrations(db: Db): Promise<string[]> {
  const table = await sql`select from pg_tables
    where schemaname = any (current_schemas(false)) and tablename = ${MIGRATIONS_TABLE}`.execute(
    db,
  );
  if (table.rows.length === 0) return [];
  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.id(MIGRATIONS_TABLE)}`.execute(db);
  return rows.map(({ name }) => name).sort();
}

/**
 * Must be called inside `withSchemaLock`. Migrations that a newer release applied are ignored: they
 * only add to the schema, so an instance that has not been upgraded yet can still start.
 */
export async function applyMigrations(trx: Db, wanted = knownMigrations()): Promise<string[]> {
  const applied = await appliedMigrations(trx);
  const pending = wanted.filter((name) => !applied.includes(name));
  if (pending.length === 0) return [];
  const table = sql.id(MIGRATIONS_TABLE);
  await sql`create table if not exists ${table}
    (name varchar(255) primary key, timestamp varchar(255) not null)`.execute(trx);
  // Wait for any running backup: a table that a migration rewrites looks empty in its snapshot.
  await sql`lock table ${table} in access exclusive mode`.execute(trx);
  const now = new Date().toISOString();
  for (const name of pending) {
    const migration = migrations[name];
    if (!migration) throw new Error(`There is no migration ${name}.`);
    await migration.up(trx);
    await sql`insert into ${table} values (${name}, ${now})`.execute(trx);
  }
  return pending;
}
