import { sql } from "kysely";
import type { Db } from "../connection";
import { appliedMigrations, applyMigrations, knownMigrations, withSchemaLock } from "../migrate";
import type { RowCounts } from "./back-up";
import { fixValueFormats, objectsIn, tablesIn, type SchemaObject } from "./catalogue";
import { resumeClocks } from "./clocks";
import { verify } from "./file";
import type { Header } from "./format";
import { load } from "./load";

/** Starting a server or calling the tick fills these tables, so their rows don't count as data. */
const HOUSEKEEPING = ["heartbeat", "rate_limits"];

export interface Backup extends Header {
  file: string;
}

export interface RestoreOptions {
  /** When play resumes. If this is omitted, deadlines are not moved. */
  resumeAt?: Date;
  signal?: AbortSignal;
}

export interface Restored {
  rowCounts: RowCounts;
  /** Tables and columns in the backup that no migration creates, such as another program's. */
  leftOut: string[];
  /** The migrations that came after the backup. */
  migrated: string[];
  /** How far the deadlines moved. */
  pausedMs: number;
}

/** Checks, without a database, that a backup is whole and that this release can restore it. */
export async function openBackup(file: string): Promise<Backup> {
  const header = await verify(file);
  const unknown = header.migrations.find((name) => !knownMigrations().includes(name));
  if (unknown) {
    throw new Error(
      `It is from a newer Vigil (${header.release}, with the migration ${unknown}). Upgrade this one first.`,
    );
  }
  return { ...header, file };
}

/** Fills a database that has no data, all or nothing, and then brings it up to date. */
export function restore(db: Db, backup: Backup, options: RestoreOptions = {}): Promise<Restored> {
  return withSchemaLock(db, async (trx) => {
    await fixValueFormats(trx);
    await lockIfEmpty(trx.withoutPlugins());
    const applied = await appliedMigrations(trx);
    if (applied.some((name) => !knownMigrations().includes(name))) {
      throw new Error("A newer Vigil has prepared the database. Restore with that one.");
    }
    // Load the rows into the backup's own version of the schema, so later migrations convert them.
    if (applied.some((name) => !backup.migrations.includes(name)))
      await dropMigratedObjects(trx, applied);
    await applyMigrations(trx, backup.migrations);
    const loaded = await load(trx.withoutPlugins(), backup.file, options.signal);
    const migrated = await applyMigrations(trx);
    const { resumeAt } = options;
    const pausedMs = resumeAt ? await resumeClocks(trx, new Date(backup.madeAt), resumeAt) : 0;
    options.signal?.throwIfAborted();
    return { ...loaded, migrated, pausedMs };
  });
}

async function lockIfEmpty(trx: Db): Promise<void> {
  const names = (await tablesIn(trx)).map(({ name }) => name);
  const refuseIfUsed = async (): Promise<void> => {
    for (const name of names.filter((name) => !HOUSEKEEPING.includes(name))) {
      const { rows } = await sql`select from ${sql.id(name)} limit 1`.execute(trx);
      if (rows.length === 0) continue;
      throw new Error(
        `The database already has data (in the table ${name}), and a restore never overwrites. ` +
          "Use a new database, or set VIGIL_DATA_DIR to a new folder.",
      );
    }
  };
  // Check before locking too, so that a mistaken restore into a live database blocks nobody.
  await refuseIfUsed();
  for (const name of names) await sql`lock table ${sql.id(name)}`.execute(trx);
  await refuseIfUsed();
}

/**
 * Drops the objects that these migrations created, and no others. It finds them by running the
 * migrations on an emptied schema, and rolling that back.
 */
async function dropMigratedObjects(trx: Db, applied: string[]): Promise<void> {
  await sql`savepoint rehearsal`.execute(trx);
  await drop(trx, await objectsIn(trx));
  await applyMigrations(trx, applied);
  const made = await objectsIn(trx);
  await sql`rollback to savepoint rehearsal`.execute(trx);
  await drop(trx, made);
}

async function drop(trx: Db, objects: SchemaObject[]): Promise<void> {
  for (const { type, identity } of objects) {
    await sql.raw(`drop ${type} if exists ${identity} cascade`).execute(trx);
  }
}
