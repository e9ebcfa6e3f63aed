import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { restartClock } from "@/lib/games/clock";
import { withdrawOffers } from "@/lib/games/invitations";
import type { Member, Seat } from "@/lib/games/table";
import { ok, type Result } from "@/lib/result";
import { applyTableMove } from "./apply-move";
import type { Change } from "./change";
import { setQuiet } from "./quiet";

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

/** Sits a person in an empty seat. Its open turns start afresh for them, each with its mail. */
export async function fillSeat(change: Change, seat: Seat, person: Person): Promise<void> {
  const { table, now } = change;
  table.predecessors.push(seat.member);
  seat.member = await addMember(change, seat.id, person);
  table.turns = table.turns.map((turn) => {
    if (turn.seatId !== seat.id) return turn;
    const id = randomUUID();
    const fresh = { ...turn, id, key: turn.source === "table" ? id : turn.key };
    Object.assign(fresh, { openedAt: now, nudgedAt: null });
    restartClock(table, fresh, now);
    return fresh;
  });
  change.missed.delete(seat);
  change.stirred.add("table");
  await withdrawOffers(change.db, seat, now);
  await setQuiet(change, seat, false);
}

/** Read marks, mail settings and what was meant for someone in person follow them between seats. */
export async function carryOver({ db, table }: Change, from: Member, to: Member): Promise<void> {
  await db
    .updateTable("members")
    .set({ readMarks: JSON.stringify(from.readMarks) })
    .where("id", "=", to.id)
    .execute();
  await db
    .updateTable("memberMail")
    .set({ memberId: to.id })
    .where("memberId", "=", from.id)
    .execute();
  await db
    .updateTable("entries")
    .set({ audience: sql`array_append(audience, ${`member:${to.id}`}::text)` })
    .where("gameId", "=", table.game.id)
    .where(sql<boolean>`${`member:${from.id}`}::text = any(audience)`)
    .execute();
  if (table.game.deputyId === from.id) table.game.deputyId = to.id;
}
