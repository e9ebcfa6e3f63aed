import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import { storable } from "@/lib/engine/limits";

/** Characters' histories as HTML, by id: the named ones', or everyone's. Histories are public. */
export function historiesOf(
  gameId: string,
  ids: string[] | null,
): RawBuilder<Record<string, string>> {
  return sql`(
    select coalesce(json_object_agg(id, history_html), '{}') from characters
    where game_id = ${gameId} and coalesce(id = any (${ids}::text[]), true))`;
}

export function readHistories(db: Db, gameId: string): Promise<Record<string, string>> {
  return selectValue(db, historiesOf(gameId, null));
}

/** One history as it was typed, if the game has that character. */
export async function readHistorySource(
  db: Db,
  gameId: string,
  id: string,
): Promise<string | undefined> {
  const row = await db
    .selectFrom("characters")
    .select("history")
    .where("gameId", "=", gameId)
    .where("id", "=", storable(id))
    .executeTakeFirst();
  return row?.history;
}
