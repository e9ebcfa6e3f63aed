import path from "node:path";
import { sql } from "kysely";
import { backUp } from "@/db/backup/back-up";
import type { Db } from "@/db/connection";
import { folderWith } from "../../support/folder";

export const MADE_AT = new Date("2030-03-04T12:00:00Z");

export const run = (db: Db, text: string) => sql.raw<Record<string, unknown>>(text).execute(db);

/** A backup in a folder that lasts as long as the test. */
export async function backupOf(db: Db, now = MADE_AT) {
  const file = path.join(folderWith(), "kept");
  await backUp(db, file, { release: "0.1.0", now });
  return file;
}

/** Makes the database like a new one, with no tables and no record of migrations. */
export async function wipe(db: Db) {
  await run(db, "drop schema public cascade");
  await run(db, "create schema public");
  return db;
}

/** Every row, key, trigger and sequence. It shares no code with the backup that it checks. */
export function everything(db: Db) {
  return db.transaction().execute(async (trx) => {
    const list = async (query: string) =>
      (await run(trx, query)).rows.map((row) => String(Object.values(row)[0])).sort();
    await run(trx, "set local timezone = 'UTC'");
    await run(trx, "set local datestyle = 'ISO'");
    await run(trx, "set local bytea_output = 'hex'");
    await run(trx, "set local extra_float_digits = 1");
    const found: Record<string, string[]> = {
      keys: await list(`select conname || pg_get_constraintdef(oid) from pg_constraint
        where contype = 'f' and convalidated`),
      triggers: await list(
        "select tgname || tgenabled::text from pg_trigger where not tgisinternal",
      ),
      sequences: await list("select concat(sequencename, '=', last_value) from pg_sequences"),
    };
    const tables = await list(`select tablename from pg_tables
      where schemaname = 'public' and tablename not like 'kysely%'`);
    for (const table of tables) found[table] = await list(`select t::text from "${table}" t`);
    return found;
  });
}
