import { z } from "zod";
import { label } from "@/lib/engine/limits";
import { say } from "@/lib/engine/phrase";
import { occupant, playersOf, seatOf, type Seat } from "@/lib/game/loaded-game";
import { ok, parse, refuse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { addNotice } from "@/lib/transaction/entries";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { transactUnseated } from "@/lib/transaction/transact";
import { admissionProblem, newSeatProblem } from "./admission";
import { findInvitation, keepsSeat, type Invitation } from "./invitations";
import { addSeat, carryOver, fillSeat, type Person } from "./occupy";
import { rememberName } from "./remember-name";
import { notifyOfLostSeat, unseat, vacate } from "./vacate";

const joining = z.object({ token: z.string(), name: label });

/** Takes up an invitation, to a new seat or to one that is being given away. */
export async function joinGame(
  services: Services,
  userId: string,
  request: z.input<typeof joining>,
): Promise<Result<{ gameId: string; seatId: string }>> {
  const input = parse(joining, request);
  if (!input.ok) return input;
  const { token, name } = input.value;
  const found = await findInvitation(services.db, token);
  if (!found.ok) return found;
  const { gameId } = found.value;

  return transactUnseated(services, gameId, async (tx) => {
    const { db, table } = tx;
    const seated = seatOf(table, userId);
    if (seated && keepsSeat(seated, found.value)) return ok({ gameId, seatId: seated.id });

    // Read again under the lock, so that two people can't both use one mailed invitation.
    const invitation = await findInvitation(db, token);
    if (!invitation.ok) return invitation;
    const problem = admissionProblem(table, invitation.value, userId);
    if (problem) return refuse("refused", problem);

    const { id, role, email, seatId } = invitation.value;
    if (email || seatId) {
      await db.updateTable("invitations").set({ usedAt: tx.now }).where("id", "=", id).execute();
    }
    const seat = await seatPerson(tx, { role, seatId }, { userId, name });
    return seat.ok ? ok({ gameId, seatId: seat.value.id }) : seat;
  });
}

/** Gives someone who has been admitted an existing seat, or else a new one. */
export async function seatPerson(
  tx: GameTransaction,
  { role, seatId }: Pick<Invitation, "role" | "seatId">,
  { userId, name }: { userId: string; name: string },
): Promise<Result<Seat>> {
  // Anyone who is already seated here is a spectator, and moves.
  const seated = seatOf(tx.table, userId);
  if (seated) await vacate(tx, seated);
  const person = { userId, name };
  const seat = await (seatId
    ? takeExistingSeat(tx, seatId, person)
    : takeNewSeat(tx, role, person));
  if (!seat.ok) return seat;
  if (seated) await carryOver(tx, seated.member, seat.value.member);
  await rememberName(tx.db, userId, name);
  return seat;
}

/** Takes an existing seat, with its cards and its open turns, from whoever has it. */
async function takeExistingSeat(
  tx: GameTransaction,
  seatId: string,
  person: Person,
): Promise<Result<Seat>> {
  const seat = playersOf(tx.table).find(({ id }) => id === seatId);
  if (!seat) return refuse("refused", "That seat has been retired. Ask for a new invitation.");
  const predecessor = occupant(seat);
  await notifyOfLostSeat(tx, seat, "Your seat has been given to someone new.");
  await unseat(tx, seat, { removed: true });
  await fillSeat(tx, seat, person);
  tx.by = seat;
  addNotice(tx, say`${occupant(seat)} takes the seat that ${predecessor} had.`);
  return ok(seat);
}

export async function takeNewSeat(
  tx: GameTransaction,
  role: "player" | "spectator",
  person: Person,
): Promise<Result<Seat>> {
  const problem = newSeatProblem(tx.table, role);
  if (problem) return refuse("refused", problem);
  const seat = await addSeat(tx, role, person);
  if (!seat.ok) return seat;
  tx.by = seat.value;
  const how = role === "player" ? "takes a seat at the table" : "is watching";
  addNotice(tx, say`${occupant(seat.value)} ${how}.`);
  return seat;
}
