import { sql } from "kysely";
import type { Db } from "@/db/connection";

/** In the order of their foreign keys. */
const TABLES = "games seats members events characters scenes threads turns posts entries".split(
  " ",
);
const UUID = /[0-9a-f]{8}(?=(-[0-9a-f]{4}){3}-[0-9a-f]{12})/g;
const AT_ONCE = 100;

interface Rows {
  table: string;
  columns: string[];
  /** JSON objects, with commas between them. */
  json: string;
}

async function rowsOf(db: Db, table: string, gameId: string): Promise<Rows> {
  const belongs = {
    user: sql`id in (select user_id from members where game_id = ${gameId})`,
    games: sql`id = ${gameId}`,
  }[table];
  const { rows } = await sql<Omit<Rows, "table">>`
    select coalesce(string_agg((to_jsonb(kept) - 'words')::text, ','), '') as json, array(
      select column_name::text from information_schema.columns
      where table_schema = current_schema and table_name = ${table} and is_generated = 'NEVER'
    ) as columns
    from ${sql.table(table)} kept where ${belongs ?? sql`game_id = ${gameId}`}`.execute(db);
  return { table, columns: [], json: "", ...rows[0] };
}

/** Copies a game and its users, row for row, under new ids. Playing each would take an hour in all. */
export async function copyGame(db: Db, gameId: string, count: number): Promise<string[]> {
  const originals = await Promise.all(["user", ...TABLES].map((it) => rowsOf(db, it, gameId)));
  const copies: string[] = [];
  while (copies.length < count) {
    const batch = Array.from({ length: Math.min(AT_ONCE, count - copies.length) }, renamer);
    await db.transaction().execute(async (trx) => {
      for (const { table, columns, json } of originals.filter(({ json }) => json !== "")) {
        const names = sql.join(columns.map((name) => sql.id(name)));
        const rows = `[${batch.map((rename) => rename(json)).join()}]`;
        await sql`
          insert into ${sql.table(table)} (${names})
          select ${names} from json_populate_recordset(null::${sql.table(table)}, ${rows}::json)
        `.execute(trx);
      }
    });
    copies.push(...batch.map((rename) => rename(gameId)));
  }
  return copies;
}

let copiesMade = 0;

/** Returns a function that rewrites UUIDs for one copy, keeping them spread out like random ones. */
function renamer(): (text: string) => string {
  const mask = Math.imul(++copiesMade, 0x9e3779b1);
  return (text) =>
    text.replace(UUID, (old) => ((parseInt(old, 16) ^ mask) >>> 0).toString(16).padStart(8, "0"));
}
