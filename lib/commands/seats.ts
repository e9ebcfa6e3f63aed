import { z } from "zod";
import { address } from "@/lib/auth/address";
import { say } from "@/lib/engine/phrase";
import { isAway } from "@/lib/games/clock";
import { addInvitation, invitationPath, withdrawOffers } from "@/lib/games/invitations";
import {
  isOccupied,
  occupant,
  seatOf,
  type Caller,
  type Seat,
  type Table,
} from "@/lib/games/table";
import type { World } from "@/lib/games/world";
import { DONE, ok, refuse, type Result } from "@/lib/result";
import { addNotice } from "./change/entries";
import { goQuiet } from "./change/quiet";
import { reportEmptySeat, retire, tellOfLostSeat, unseat, vacate } from "./change/vacate";
import { command, id } from "./command";
import { mailInvitation, ONLY_REAL } from "./invite";
import { NOT_SEATED, transactUnseated } from "./transact";

/** Someone else's seat in a real game. */
export function otherSeat(table: Table, me: Seat, seatId: string): Result<Seat> {
  if (table.game.kind !== "real") return ONLY_REAL;
  if (seatId === me.id) return refuse("refused", "That is your own seat. Choose another.");
  const seat = table.seats.find((seat) => seat.id === seatId && !seat.retiredAt);
  return seat ? ok(seat) : refuse("not-found", "That seat is no longer in this game.");
}

/** Not a `command`, which would first welcome a quiet player back. It can't happen twice anyway. */
export function leaveGame(world: World, caller: Caller): Promise<Result> {
  return transactUnseated(world, caller.gameId, async (change) => {
    const { table } = change;
    const me = seatOf(table, caller.userId, caller.seatId);
    if (!me) return NOT_SEATED;
    if (table.game.kind !== "real") return ONLY_REAL;
    const isNeeded = table.seats.some(
      (seat) => seat !== me && seat.role === "player" && isOccupied(seat),
    );
    if (me.role === "gm" && isNeeded && table.game.phase !== "finished") {
      return refuse("refused", "Your players need someone to run the game. Hand it over first.");
    }
    addNotice(change, say`${occupant(me)} leaves the table.`);
    await vacate(change, me);
    reportEmptySeat(change, me);
    return DONE;
  });
}

/** Puts someone out. A player's seat stays, with its cards, to be given away or retired. */
export const removeMember = command({
  does: "remove someone",
  who: "gm",
  input: z.object({ seatId: id }),
  async run(change, me, { seatId }) {
    const seat = otherSeat(change.table, me, seatId);
    if (!seat.ok) return seat;
    if (!isOccupied(seat.value)) return refuse("refused", "That seat is already empty.");
    addNotice(change, say`${occupant(me)} removes ${occupant(seat.value)} from the table.`);
    await tellOfLostSeat(change, seat.value, `${me.member.name} has removed you from the table.`);
    await vacate(change, seat.value, { removed: true });
    return DONE;
  },
});

/** Ends a seat for good, even in mid-Challenge. The rules decide what becomes of its cards. */
export const retireSeat = command({
  does: "retire a seat",
  who: "gm",
  input: z.object({ seatId: id }),
  async run(change, me, { seatId }) {
    const seat = otherSeat(change.table, me, seatId);
    if (!seat.ok) return seat;
    addNotice(change, say`${occupant(me)} retires ${occupant(seat.value)}’s seat.`);
    await tellOfLostSeat(change, seat.value, `${me.member.name} has retired your seat.`);
    await unseat(change, seat.value);
    return retire(change, seat.value);
  },
});

/**
 * Makes an invitation to one seat, for one person, in place of any earlier one. Whoever sits there
 * keeps the seat until it is accepted.
 */
export const offerSeat = command({
  does: "give a seat to someone new",
  who: "gm",
  input: z.object({ seatId: id, address: address.optional() }),
  async run(change, me, input): Promise<Result<{ path: string }>> {
    const { db, now, table } = change;
    const seat = otherSeat(table, me, input.seatId);
    if (!seat.ok) return seat;
    if (seat.value.role !== "player") {
      return refuse("refused", "Only a player's seat can be given away. Invite a new spectator.");
    }
    await withdrawOffers(db, seat.value, now);
    const details = { gameId: me.gameId, role: "player", seatId: input.seatId } as const;
    const invitation = await addInvitation(db, { ...details, email: input.address ?? null }, now);
    const mailed = await mailInvitation(change, me, invitation);
    return mailed.ok ? ok({ path: invitationPath(invitation) }) : mailed;
  },
});

/** Makes a seat quiet by hand: for a table without deadlines, or a turn that the GM can't see. */
export const stopWaiting = command({
  does: "stop waiting for someone",
  who: "gm",
  input: z.object({ seatId: id }),
  async run(change, me, { seatId }) {
    const found = otherSeat(change.table, me, seatId);
    if (!found.ok) return found;
    const seat = found.value;
    if (seat.role !== "player") return refuse("refused", "Nothing waits for a spectator.");
    if (isAway(seat, change.now)) {
      const { name } = seat.member;
      return refuse("refused", `${name} is away, not silent. You can default a turn at a time.`);
    }
    await goQuiet(change, seat);
    return DONE;
  },
});
