import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { storable } from "@/lib/engine/limits";
import type { Offer } from "@/lib/engine/offer";
import type { Phrase } from "@/lib/engine/phrase";
import type { LoadedGame, Seat } from "@/lib/game/loaded-game";
import type { DeskRow } from "@/lib/transaction/desk-items";
import { contentOf, type Content } from "./item";
import { readiness } from "./play";

/** Something on the desk, whole. */
export interface DeskItem {
  id: string;
  kind: string;
  content: Content;
  isPlayed: boolean;
  /** Set for the notes on an NPC who is in the cast. */
  characterId: string | null;
  /** For a move that can be played now. Its fields are what is left to choose. */
  offer?: Offer;
  whyNot?: Phrase;
}

/**
 * The desk's items, or only those with these ids or about these NPCs. Any seat but the GM's gets
 * none.
 */
export async function readDesk(
  db: Db,
  table: LoadedGame,
  me: Seat,
  only?: string[],
): Promise<DeskItem[]> {
  if (me.role !== "gm" || only?.length === 0) return [];
  const ids = only?.map(storable) ?? null;
  const rows = await db
    .selectFrom("deskItems")
    .selectAll()
    .where("gameId", "=", me.gameId)
    .where(sql<boolean>`coalesce(array[id::text, character_id] && ${ids}::text[], true)`)
    .orderBy("position")
    .execute();
  return (rows as DeskRow[]).map((row) => ({
    id: row.id,
    kind: row.kind,
    content: contentOf(row),
    isPlayed: row.playedAt !== null,
    characterId: row.characterId,
    ...(!row.playedAt && readiness(table, row)),
  }));
}
