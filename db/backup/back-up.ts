import { sql } from "kysely";
import type { Db } from "../connection";
import { appliedMigrations, MIGRATIONS_TABLE } from "../migrate";
import { fixValueFormats, sequencesIn, tablesIn, type CatalogueTable } from "./catalogue";
import { writeWithChecksum } from "./file";
import { BATCH_BYTES, FORMAT, type Header, type Section } from "./format";

export interface BackupOptions {
  release: string;
  now: Date;
  signal?: AbortSignal;
}

/** How many rows each table has. */
export type RowCounts = Record<string, number>;

/** Writes the whole database to a file, as it stood at one moment. Play may go on meanwhile. */
export async function backUp(db: Db, file: string, options: BackupOptions): Promise<RowCounts> {
  if ((await appliedMigrations(db)).length === 0) {
    throw new Error("Vigil has never used it, so there is nothing to keep.");
  }
  const rowCounts: RowCounts = {};
  await db
    .withoutPlugins()
    .transaction()
    .setIsolationLevel("repeatable read")
    .setAccessMode("read only")
    .execute(async (trx) => {
      // Lock before the first query takes the snapshot, so that no migration overlaps the backup.
      await sql`lock table ${sql.id(MIGRATIONS_TABLE)} in access share mode`.execute(trx);
      await fixValueFormats(trx);
      await writeWithChecksum(file, contents(trx, options, rowCounts), options.signal);
    });
  return rowCounts;
}

function line(value: Header | Section): string {
  return `${JSON.stringify(value)}\n`;
}

async function* contents(
  trx: Db,
  { release, now }: BackupOptions,
  rowCounts: RowCounts,
): AsyncGenerator<string> {
  const migrations = await appliedMigrations(trx);
  yield line({ vigil: "backup", format: FORMAT, release, madeAt: now.toISOString(), migrations });
  for (const table of await tablesIn(trx)) {
    yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });
    let count = 0;
    for await (const rows of batchesOf(trx, table)) {
      count += rows.length;
      yield `${rows.join("\n")}\n`;
    }
    rowCounts[table.name] = count;
  }
  for (const sequence of await sequencesIn(trx)) {
    const { rows } = await sql<{ value: string; isCalled: boolean }>`
      select last_value::text as value, is_called as "isCalled" from ${sql.id(sequence)}`.execute(
      trx,
    );
    for (const row of rows) yield line({ sequence, ...row });
  }
}

/** Postgres turns each row into text, so no value passes through a JavaScript number or date. */
async function* batchesOf(trx: Db, { name, columns }: CatalogueTable): AsyncGenerator<string[]> {
  const table = sql.id(name);
  const texts = columns.map((column) => sql`${sql.id(column.name)}::text`);
  const widths = columns.map(({ name, type }) =>
    type === "bytea"
      ? sql`coalesce(2 * octet_length(${sql.id(name)}), 0)`
      : sql`coalesce(octet_length(${sql.id(name)}::text), 0)`,
  );
  const { rows: measured } = await sql<{ widest: number | null }>`
    select max(${sql.join(widths, sql` + `)}) as widest from ${table}`.execute(trx);
  const size = Math.ceil(BATCH_BYTES / (100 + (measured[0]?.widest ?? 0)));

  await sql`declare backup no scroll cursor for
    select to_json(array[${sql.join(texts)}])::text as row from ${table}`.execute(trx);
  for (;;) {
    const { rows } = await sql<{ row: string }>`fetch ${sql.lit(size)} from backup`.execute(trx);
    if (rows.length > 0) yield rows.map(({ row }) => row);
    if (rows.length < size) break;
  }
  await sql`close backup`.execute(trx);
}
