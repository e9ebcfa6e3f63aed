import { sql } from "kysely";
import { tablesIn } from "@/db/backup/catalogue";
import type { Db } from "@/db/connection";

/** Every column of every table in which some row holds a text, as "table.column". */
export async function columnsHolding(db: Db, text: string): Promise<string[]> {
  const found: string[] = [];
  for (const { name: table, columns } of await tablesIn(db)) {
    const checks = columns.map(({ name }) => {
      const holds = sql`strpos(lower(${sql.raw(`"${name}"`)}::text), ${text.toLowerCase()}) > 0`;
      return sql`case when bool_or(${holds}) then ${`${table}.${name}`}::text end`;
    });
    const { rows } = await sql<{ names: (string | null)[] }>`
      select json_build_array(${sql.join(checks)}) as names from ${sql.raw(`"${table}"`)}`.execute(
      db,
    );
    found.push(...rows[0]!.names.filter((name) => name !== null));
  }
  return found;
}
