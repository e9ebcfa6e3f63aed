import type { RawBuilder } from "kysely";
import type { Db } from "./connection";

const columns = new Map<string, { name: string; isTime: boolean }>();

function columnCalled(stored: string): { name: string; isTime: boolean } {
  let column = columns.get(stored);
  if (!column) {
    const name = stored.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    columns.set(stored, (column = { name, isTime: /_(at|until)$/.test(stored) }));
  }
  return column;
}

/**
 * Converts a row that a query returned as JSON. Plugins and drivers leave JSON alone, so the row's
 * columns are still in snake case and its times (`…_at`, `…_until`) are strings.
 */
export function unnestRow<Row>(stored: object): Row {
  const row: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(stored)) {
    const { name, isTime } = columnCalled(key);
    row[name] = isTime && typeof value === "string" ? new Date(value) : value;
  }
  return row as Row;
}

export function unnest<Row>(rows: readonly object[]): Row[] {
  return rows.map((row) => unnestRow<Row>(row));
}

/** Selects one SQL expression, such as a subquery that elsewhere is a column of a larger query. */
export async function selectValue<Value>(db: Db, value: RawBuilder<Value>): Promise<Value> {
  const row = await db.selectNoFrom(value.as("value")).executeTakeFirstOrThrow();
  return (row as { value: Value }).value;
}
