import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { phraseText, type Names, type Phrase } from "@/lib/engine/phrase";
import type { Game, Seat } from "@/lib/game/loaded-game";
import { CAN_BE_TAKEN } from "@/lib/game/waiting-games";
import { UNREAD_OF_MEMBER } from "@/lib/timeline/unread";

export interface MyGame extends Pick<Game, "id" | "kind" | "ruleset" | "title" | "phase"> {
  role: Seat["role"];
  isGuided: boolean;
  unread: number;
}

export interface MyTurn {
  id: string;
  gameId: string;
  gameTitle: string;
  task: string;
  openedAt: Date;
  dueAt: Date | null;
}

/** A person's games, running ones first, with the number of posts that they haven't read. */
export async function readMyGames(db: Db, userId: string): Promise<MyGame[]> {
  const games = await db
    .selectFrom("members")
    .innerJoin("seats", "seats.id", "members.seatId")
    .innerJoin("games", "games.id", "members.gameId")
    .distinctOn(["games.createdAt", "games.id"])
    .select(["games.id", "games.kind", "games.ruleset", "games.title", "games.phase", "seats.role"])
    .select(sql<boolean>`games.guide is not null`.as("isGuided"))
    .select(UNREAD_OF_MEMBER.as("unread"))
    .where("members.userId", "=", userId)
    .where("members.leftAt", "is", null)
    .orderBy("games.createdAt", "desc")
    .orderBy("games.id")
    .orderBy("members.pickedAt", "desc")
    .execute();
  return games.toSorted((a, b) => Number(a.phase === "finished") - Number(b.phase === "finished"));
}

/** A person's open turns in all their real games, oldest first, but for those in a paused scene. */
export async function readMyTurns(db: Db, userId: string): Promise<MyTurn[]> {
  const rows = await db
    .selectFrom("members")
    .innerJoin("turns", "turns.seatId", "members.seatId")
    .innerJoin("games", "games.id", "members.gameId")
    .select(["turns.id", "turns.gameId", "turns.task", "turns.openedAt", "turns.dueAt"])
    .select("games.title as gameTitle")
    .select(
      sql<Names>`json_build_object(
        'characters', (select coalesce(json_object_agg(id, name), '{}')
          from characters where game_id = games.id),
        'seats', (select json_object_agg(seat_id, name order by joined_at)
          from members named where named.game_id = games.id))`.as("names"),
    )
    .where("members.userId", "=", userId)
    .where("members.leftAt", "is", null)
    .where("games.kind", "=", "real")
    .where(CAN_BE_TAKEN)
    .orderBy("turns.openedAt")
    .execute();
  return rows.map(({ names, task, ...turn }) => ({
    ...turn,
    task: phraseText(task as Phrase, names),
  }));
}
