import { randomUUID } from "node:crypto";
import type { Member, Seat } from "@/lib/games/table";
import { ok, type Result } from "@/lib/result";
import { applyTableMove } from "./apply-move";
import type { Change } from "./change";

export interface Person {
  userId: string | null;
  name: string;
}

/** Sits a person in a seat that is new or empty. */
export async function addMember(change: Change, seatId: string, person: Person): Promise<Member> {
  const { now, table } = change;
  return change.db
    .insertInto("members")
    .values({
      id: randomUUID(),
      gameId: table.game.id,
      seatId,
      userId: person.userId,
      name: person.name,
      joinedAt: now,
      pickedAt: now,
      activeAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Adds a seat with its first occupant, and tells the ruleset unless it only watches. */
export async function addSeat(
  change: Change,
  role: Seat["role"],
  person: Person,
): Promise<Result<Seat>> {
  const { table } = change;
  const row = await change.db
    .insertInto("seats")
    .values({ id: randomUUID(), gameId: table.game.id, role, position: table.seats.length })
    .returningAll()
    .executeTakeFirstOrThrow();
  const seat = { ...row, member: await addMember(change, row.id, person) };
  table.seats.push(seat);
  change.stirred.add("table");
  if (role === "spectator") return ok(seat);
  const added = await applyTableMove(change, { type: "table/seat-added", seat: seat.id, role });
  return added.ok ? ok(seat) : added;
}
