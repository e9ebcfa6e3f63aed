import { z } from "zod";
import { rememberName } from "@/lib/auth/profile";
import { label, MAX_PLAYERS } from "@/lib/engine/limits";
import { say } from "@/lib/engine/phrase";
import { findInvitation, invitationProblem } from "@/lib/games/invitations";
import { playersOf, seatOf, type Seat } from "@/lib/games/table";
import type { World } from "@/lib/games/world";
import { ok, parse, refuse, type Result } from "@/lib/result";
import type { Change } from "./change/change";
import { addNotice } from "./change/entries";
import { addSeat, type Person } from "./change/seats";
import { transactUnseated } from "./transact";

const joining = z.object({ token: z.string(), name: label });

/** Takes up an invitation. Someone who already has a seat simply keeps it. */
export async function joinGame(
  world: World,
  userId: string,
  request: z.input<typeof joining>,
): Promise<Result<{ gameId: string; seatId: string }>> {
  const input = parse(joining, request);
  if (!input.ok) return input;
  const { token, name } = input.value;
  const found = await findInvitation(world.db, token);
  if (!found.ok) return found;
  const { gameId } = found.value;

  return transactUnseated(world, gameId, async (change) => {
    const { db, table } = change;
    const seated = seatOf(table, userId);
    if (seated) return ok({ gameId, seatId: seated.id });

    // Read again under the lock, so that two people can't both use one mailed invitation.
    const invitation = await findInvitation(db, token);
    if (!invitation.ok) return invitation;
    const problem = invitationProblem(invitation.value);
    if (problem) return refuse("refused", problem);

    const { id, role, email } = invitation.value;
    const seat = await sitDown(change, role, { userId, name });
    if (!seat.ok) return seat;
    if (email) {
      await db
        .updateTable("invitations")
        .set({ usedAt: change.now })
        .where("id", "=", id)
        .execute();
    }
    await rememberName(db, userId, name);
    return ok({ gameId, seatId: seat.value.id });
  });
}

export async function sitDown(
  change: Change,
  role: "player" | "spectator",
  person: Person,
): Promise<Result<Seat>> {
  const { table } = change;
  if (role === "player" && table.ruleset.phase(table.state) === "over") {
    return refuse("refused", "This story has ended, so it takes no new players.");
  }
  if (role === "player" && playersOf(table).length >= MAX_PLAYERS) {
    return refuse("refused", `This table is full: a game has at most ${MAX_PLAYERS} players.`);
  }
  const seat = await addSeat(change, role, person);
  if (!seat.ok) return seat;
  change.by = seat.value;
  const how = role === "player" ? "takes a seat at the table" : "is watching";
  addNotice(change, say`${{ seat: seat.value.id }} ${how}.`);
  return seat;
}
