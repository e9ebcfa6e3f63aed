import type { Db } from "@/db/connection";
import { isId } from "@/lib/platform/ids";
import { refuse } from "@/lib/platform/result";
import { readerFor, type Reader } from "./audience";
import type { Caller } from "./loaded-game";

export const NO_SEAT = refuse("not-found", "You have no seat in this game.");

/** What a caller may read, without loading the game; `null` unless they hold that seat. */
export async function findReader(db: Db, caller: Caller): Promise<Reader | null> {
  const { gameId, seatId, userId } = caller;
  if (!isId(gameId) || !isId(seatId)) return null;
  const row = await db
    .selectFrom("members")
    .innerJoin("seats", "seats.id", "members.seatId")
    .select(["members.id", "seats.role"])
    .where("members.gameId", "=", gameId)
    .where("members.seatId", "=", seatId)
    .where("members.userId", "=", userId)
    .where("members.leftAt", "is", null)
    .executeTakeFirst();
  return row ? readerFor({ id: seatId, gameId, role: row.role, member: { id: row.id } }) : null;
}

/** Moves someone who holds several seats, as at a practice table, into one of them. */
export async function pickSeat(db: Db, caller: Caller, now: Date): Promise<boolean> {
  const memberId = (await findReader(db, caller))?.memberId;
  if (!memberId) return false;
  await db.updateTable("members").set({ pickedAt: now }).where("id", "=", memberId).execute();
  return true;
}
