import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import { visibleTo, type Reader } from "@/lib/game/audience";
import { unlessRemoved } from "./removed";

/**
 * The HTML of the passages that this reader has been shown, by key: those in `keys`, or all if it
 * is `null`.
 */
export function passagesShown(
  reader: Reader,
  keys: string[] | null,
): RawBuilder<Record<string, string>> {
  const shown = (which: RawBuilder<unknown>): RawBuilder<unknown> => sql`(
    select coalesce(json_object_agg(passage, ${unlessRemoved("posts.html")}), '{}') from posts
    where posts.game_id = ${reader.gameId} and passage ${which} and (
      select bool_or(${visibleTo(reader)}) from entries where post_id = posts.id))`;
  return sql`case when ${keys}::text[] is null then ${shown(sql`is not null`)}
    else ${shown(sql`= any (${keys}::text[])`)} end`;
}

export function readPassages(
  db: Db,
  reader: Reader,
  keys: string[] | "all",
): Promise<Record<string, string>> {
  return selectValue(db, passagesShown(reader, keys === "all" ? null : keys));
}
