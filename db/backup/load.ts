import { sql } from "kysely";
import type { Db } from "../connection";
import type { RowCounts } from "./back-up";
import { constraintsIn, sequencesIn, tablesIn, type CatalogueTable } from "./catalogue";
import { linesOf } from "./file";
import { BATCH_BYTES, section, SIGNATURE, type Section } from "./format";

/** Puts a backup's rows and sequences into the schema that its migrations make. */
export async function load(
  trx: Db,
  file: string,
  signal?: AbortSignal,
): Promise<{ rowCounts: RowCounts; leftOut: string[] }> {
  const [tables, sequences, constraints] = [
    await tablesIn(trx),
    await sequencesIn(trx),
    await constraintsIn(trx),
  ];
  for (const { remove } of constraints) await sql.raw(remove).execute(trx);

  const rowCounts: RowCounts = {};
  const leftOut: string[] = [];
  let target: { table: CatalogueTable; columns: string[] } | undefined;
  for await (const part of partsOf(file)) {
    signal?.throwIfAborted();
    if (Array.isArray(part)) {
      if (!target) continue;
      await insert(trx, target.table, target.columns, part);
      rowCounts[target.table.name] = (rowCounts[target.table.name] ?? 0) + part.length;
    } else if ("table" in part) {
      const table = tables.find(({ name }) => name === part.table);
      target = table && { table, columns: part.columns };
      leftOut.push(...unknownNamesIn(part, table));
      if (!table) continue;
      rowCounts[table.name] = 0;
      // The table may hold housekeeping rows, or rows that a migration inserted.
      await sql`truncate ${sql.id(table.name)}`.execute(trx);
    } else if ("sequence" in part && sequences.includes(part.sequence)) {
      const { sequence, value, isCalled } = part;
      await sql`select from setval(quote_ident(${sequence}), ${value}::bigint, ${isCalled})`.execute(
        trx,
      );
    }
  }

  for (const { restore } of constraints) await sql.raw(restore).execute(trx);
  for (const name of Object.keys(rowCounts)) await sql`analyze ${sql.id(name)}`.execute(trx);
  return { rowCounts, leftOut };
}

function unknownNamesIn(
  part: { table: string; columns: string[] },
  table?: CatalogueTable,
): string[] {
  if (!table) return [part.table];
  return part.columns
    .filter((column) => !table.columns.some(({ name }) => name === column))
    .map((column) => `${part.table}.${column}`);
}

/** Yields each section line, then its rows in batches. Rows stay as text, for Postgres to parse. */
async function* partsOf(file: string): AsyncGenerator<Section | string[]> {
  let rows: string[] = [];
  let size = 0;
  for await (const line of linesOf(file)) {
    const isRow = line.startsWith("[");
    if (rows.length > 0 && (!isRow || size > BATCH_BYTES)) {
      yield rows;
      [rows, size] = [[], 0];
    }
    if (isRow) {
      rows.push(line);
      size += line.length;
    } else if (!line.startsWith(SIGNATURE)) {
      yield section.parse(JSON.parse(line));
    }
  }
}

/** Names and types come from the catalogue. Nothing in a backup is ever run as SQL. */
async function insert(
  trx: Db,
  table: CatalogueTable,
  given: string[],
  rows: string[],
): Promise<void> {
  const columns = table.columns.filter(({ name }) => given.includes(name));
  const values = columns.map(
    ({ name, type }) => sql`(value ->> ${sql.lit(given.indexOf(name))})::${sql.raw(type)}`,
  );
  await sql`insert into ${sql.id(table.name)} (${sql.join(columns.map(({ name }) => sql.id(name)))})
    overriding system value
    select ${sql.join(values)} from jsonb_array_elements(${`[${rows.join()}]`}::jsonb)`.execute(
    trx,
  );
}
