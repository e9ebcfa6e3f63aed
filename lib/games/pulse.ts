import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { isId } from "./load-table";
import type { Caller } from "./table";

/** The answer to "anything new?": it changes when the seat has something new to see. */
export async function readPulse(
  db: Db,
  { gameId, seatId, userId }: Caller,
): Promise<number | null> {
  if (!isId(gameId) || !isId(seatId)) return null;
  const row = await db
    .selectFrom("members")
    .innerJoin("games", "games.id", "members.gameId")
    .select(sql<number>`coalesce((games.pulses ->> members.seat_id::text)::int, 0)`.as("pulse"))
    .where("members.gameId", "=", gameId)
    .where("members.seatId", "=", seatId)
    .where("members.userId", "=", userId)
    .where("members.leftAt", "is", null)
    .executeTakeFirst();
  return row?.pulse ?? null;
}
