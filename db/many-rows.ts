import { sql, type RawBuilder } from "kysely";
import type { Database } from "./tables";

/** Sends many rows of a table as one JSON parameter, so the SQL is the same for any number. */
export interface ManyRows {
  names: RawBuilder<unknown>;
  /** The same columns of `excluded`, for an upsert. */
  excluded: RawBuilder<unknown>;
  /** A `select` of the rows in a value that `pack` made. */
  unpack(value: string): RawBuilder<unknown>;
  pack(rows: readonly object[]): string;
}

type Column<Table extends keyof Database> = keyof Database[Table] & string;

/**
 * A column that a row leaves out becomes null, not its default. The columns in `encoded` are jsonb,
 * and their values are given as JSON text, as in any other insert.
 */
export function manyRows<Table extends keyof Database>(
  table: Table,
  plain: Column<Table>[],
  encoded: Column<Table>[] = [],
): ManyRows {
  const columns: string[] = [...plain, ...encoded];
  const stored = new Map(columns.map((it) => [it, it.replace(/[A-Z]/g, "_$&").toLowerCase()]));
  const names = sql.join(columns.map((column) => sql.ref(column)));
  const values = sql.join([
    ...plain.map((column) => sql.ref(column)),
    ...encoded.map((column) => sql`(${sql.ref(column)} #>> '{}')::jsonb`),
  ]);

  function asStored(row: object): object {
    const result: Record<string, unknown> = {};
    for (const [column, value] of Object.entries(row)) {
      const name = stored.get(column);
      if (!name) throw new Error(`${table}.${column} is not among the columns that are sent.`);
      result[name] = value;
    }
    return result;
  }

  return {
    names,
    excluded: sql.join(columns.map((column) => sql.ref(`excluded.${column}`))),
    unpack: (value) =>
      sql`select ${values} from json_populate_recordset(null::${sql.table(table)}, ${value})`,
    pack: (rows) => JSON.stringify(rows.map(asStored)),
  };
}
