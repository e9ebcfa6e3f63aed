import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import { storable } from "@/lib/engine/limits";
import type { Reader } from "@/lib/game/audience";
import { ok, refuse, type Result } from "@/lib/platform/result";

export const BY_SOMEONE_ELSE = refuse(
  "forbidden",
  "Someone else wrote this one. Keep it, or write your own in its place.",
);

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

/**
 * A history's Markdown, for its own writer only. Saving a history makes you its writer, so starting
 * from someone else's would put their words in the public book under your consent.
 */
export async function readHistorySource(
  db: Db,
  reader: Reader,
  id: string,
): Promise<Result<string>> {
  const row = await db
    .selectFrom("characters")
    .select(["history", "memberId"])
    .where("gameId", "=", reader.gameId)
    .where("id", "=", storable(id))
    .executeTakeFirst();
  if (!row) return refuse("not-found", "There is no such character.");
  return row.history === "" || row.memberId === reader.memberId ? ok(row.history) : BY_SOMEONE_ELSE;
}
