import type { Db } from "@/db/connection";

/** Keeps the name that someone gave at a table, to suggest it at their next one. */
export async function rememberName(db: Db, userId: string, name: string): Promise<void> {
  await db.updateTable("User").set({ name }).where("id", "=", userId).execute();
}
