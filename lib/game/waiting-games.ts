import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";

export interface WaitingGame {
  id: string;
  title: string;
}

/** For a query on `turns`. A scene that was closed under the X-card keeps its `paused_at`. */
export const CAN_BE_TAKEN = sql<boolean>`(turns.kind = 'resume' or not exists (select from scenes
  where scenes.id = turns.scene_id and paused_at is not null and closed_at is null))`;

/**
 * The real games in which a person has a turn that they can take now. The one that they last acted
 * in comes last, so that going to the first each time visits them all.
 */
export function gamesWaitingFor(userId: string | null): RawBuilder<WaitingGame[]> {
  return sql`(
    select coalesce(json_agg(json_build_object('id', games.id, 'title', games.title)
      order by members.active_at, games.id), '[]')
    from members join games on games.id = members.game_id
    where members.user_id = ${userId} and members.left_at is null and games.kind = 'real'
      and exists (select from turns where turns.seat_id = members.seat_id and ${CAN_BE_TAKEN}))`;
}

export function readWaitingGames(db: Db, userId: string): Promise<WaitingGame[]> {
  return selectValue(db, gamesWaitingFor(userId));
}
