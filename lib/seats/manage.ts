import { z } from "zod";
import { say } from "@/lib/engine/phrase";
import { versionOf } from "@/lib/engine/version";
import { isOccupied, occupant, type LoadedGame, type Seat } from "@/lib/game/loaded-game";
import { countUse } from "@/lib/limits/rates";
import { was } from "@/lib/platform/changed-since";
import { address } from "@/lib/platform/mail-address";
import { DONE, ok, refuse, type Result } from "@/lib/platform/result";
import { command, id } from "@/lib/transaction/command";
import { addNotice } from "@/lib/transaction/entries";
import { addInvitation, invitationPath, withdrawOffers } from "./invitations";
import { ONLY_REAL } from "./invite";
import { mailInvitation, renewInvitation } from "./mail-invitation";
import { notifyOfLostSeat, retire, unseat, vacate } from "./vacate";

/**
 * Finds another seat than the caller's. It refuses at a practice table, and if `was` is not the
 * version of its occupant's name, since the caller then means someone else.
 */
export function otherSeat(table: LoadedGame, me: Seat, seatId: string, was?: string): Result<Seat> {
  if (table.game.kind !== "real") return ONLY_REAL;
  if (seatId === me.id) return refuse("refused", "That is your own seat. Choose another.");
  const seat = table.seats.find((seat) => seat.id === seatId && !seat.retiredAt);
  if (!seat) return refuse("not-found", "That seat is no longer in this game.");
  const { name } = seat.member;
  return was === undefined || was === versionOf(name)
    ? ok(seat)
    : refuse("conflict", `${name} has that seat now. Reload the page.`);
}

/**
 * Removes a person from the game. A player's seat stays, with its cards, to be given away or
 * retired.
 */
export const removeMember = command({
  does: "remove someone",
  who: "gm",
  input: z.object({ seatId: id, was }),
  async run(tx, me, { seatId, was }) {
    const seat = otherSeat(tx.table, me, seatId, was);
    if (!seat.ok) return seat;
    if (!isOccupied(seat.value)) return refuse("refused", "That seat is already empty.");
    addNotice(tx, say`${occupant(me)} removes ${occupant(seat.value)} from the table.`);
    await notifyOfLostSeat(tx, seat.value, `${me.member.name} has removed you from the table.`);
    await vacate(tx, seat.value, { removed: true });
    return DONE;
  },
});

/** Ends a seat for good, even in mid-Challenge. The rules decide what becomes of its cards. */
export const retireSeat = command({
  does: "retire a seat",
  who: "gm",
  input: z.object({ seatId: id, was }),
  async run(tx, me, { seatId, was }) {
    const seat = otherSeat(tx.table, me, seatId, was);
    if (!seat.ok) return seat;
    addNotice(tx, say`${occupant(me)} retires ${occupant(seat.value)}’s seat.`);
    await notifyOfLostSeat(tx, seat.value, `${me.member.name} has retired your seat.`);
    await unseat(tx, seat.value, { removed: true });
    return retire(tx, seat.value);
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
  async run(tx, me, input): Promise<Result<{ path: string }>> {
    const { db, now, table } = tx;
    const seat = otherSeat(table, me, input.seatId);
    if (!seat.ok) return seat;
    if (seat.value.role !== "player") {
      return refuse("refused", "Only a player's seat can be given away. Invite a new spectator.");
    }
    const tooMany = await countUse(tx, me.member.userId, "link", now);
    if (tooMany) return tooMany;
    const email = input.address ?? null;
    const details = { gameId: me.gameId, role: "player", seatId: input.seatId, email } as const;
    const standing = await renewInvitation(tx, details);
    if (!standing) await withdrawOffers(db, seat.value, now);
    const invitation = standing ?? (await addInvitation(db, details, now));
    const mailed = await mailInvitation(tx, me, invitation);
    return mailed.ok ? ok({ path: invitationPath(invitation) }) : mailed;
  },
});
