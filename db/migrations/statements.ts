import { sql, type Migration } from "kysely";

/** A migration from SQL statements, sent singly because PGlite refuses two in one query. */
export function statements(...texts: string[]): Migration {
  return {
    async up(db) {
      for (const text of texts) await sql.raw(text).execute(db);
    },
  };
}
