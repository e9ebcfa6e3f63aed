import type { Db } from "@/db/connection";

/** Each character's history as HTML, by id. Histories are public. */
export async function readHistories(db: Db, gameId: string): Promise<Record<string, string>> {
  const rows = await db
    .selectFrom("characters")
    .select(["id", "historyHtml"])
    .where("gameId", "=", gameId)
    .execute();
  return Object.fromEntries(rows.map(({ id, historyHtml }) => [id, historyHtml]));
}
