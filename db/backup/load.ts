import { sql } from "kysely";
import type { Db } from "../connection";
import type { Tally } from "./back-up";
import { guardsIn, sequencesIn, tablesIn, type CatalogueTable } from "./catalogue";
import { linesOf } from "./file";
import { BATCH_BYTES, section, SIGNATURE, type Section } from "./format";

/** Puts a backup's rows and sequences into the schema that its migrations make. */
export async function load(
  trx: Db,
  file: string,
  signal?: AbortSignal,
): Promise<{ tally: Tally; leftOut: string[] }> {
  const [tables, sequences, guards] = [
    await tablesIn(trx),
    await sequencesIn(trx),
    await guardsIn(trx),
  ];
  for (const { lift } of guards) await sql.raw(lift).execute(trx);

  const tally: Tally = {};
  const leftOut: string[] = [];
  let target: { table: CatalogueTable; columns: string[] } | undefined;
  for await (const part of partsOf(file)) {
    signal?.throwIfAborted();
    if (Array.isArray(part)) {
      if (!target) continue;
      await insert(trx, target.table, target.columns, part);
      tally[target.table.name] = (tally[target.table.name] ?? 0) + part.length;
    } else if ("table" in part) {
      const table = tables.find(({ name }) => name === part.table);
      target = table && { table, columns: part.columns };
      leftOut.push(...strangersIn(part, table));
      if (!table) continue;
      tally[table.name] = 0;
      // Of housekeeping, and of any rows that a migration starts it with.
      await sql`truncate ${sql.id(table.name)}`.execute(trx);
    } else if ("sequence" in part && sequences.includes(part.sequence)) {
      const { sequence, value, isCalled } = part;
      await sql`select from setval(quote_ident(${sequence}), ${value}::bigint, ${isCalled})`.execute(
        trx,
      );
    }
  }

  for (const { restore } of guards) await sql.raw(restore).execute(trx);
  for (const name of Object.keys(tally)) await sql`analyze ${sql.id(name)}`.execute(trx);
  return { tally, leftOut };
}

function strangersIn(part: { table: string; columns: string[] }, table?: CatalogueTable): string[] {
  if (!table) return [part.table];
  return part.columns
    .filter((column) => !table.columns.some(({ name }) => name === column))
    .map((column) => `${part.table}.${column}`);
}

/** Sections, and between them batches of rows, which stay text until Postgres reads them. */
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
