import { sql, type RawBuilder } from "kysely";

/** Something on the GM's desk, without its prose. */
export interface DeskLine {
  id: string;
  kind: string;
  title: string;
  isPlayed: boolean;
}

/** What is on the desk, in its order. An NPC who has been introduced is in the cast instead. */
export function deskOf(gameId: string): RawBuilder<DeskLine[]> {
  return sql`(
    select coalesce(json_agg(json_build_object(
      'id', id, 'kind', kind, 'title', title, 'isPlayed', played_at is not null
    ) order by position), '[]')
    from desk_items where game_id = ${gameId} and character_id is null)`;
}
