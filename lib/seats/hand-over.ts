import { z } from "zod";
import { count, say } from "@/lib/engine/phrase";
import { gmOf, isOccupied, occupant, type LoadedGame, type Seat } from "@/lib/game/loaded-game";
import { SILENT_DAYS, takeOverFrom } from "@/lib/game/succession";
import { isAway } from "@/lib/game/turn-clocks";
import { was } from "@/lib/platform/changed-since";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { DAY } from "@/lib/platform/time";
import { command, id } from "@/lib/transaction/command";
import { addNotice } from "@/lib/transaction/entries";
import { queueMail, type GameTransaction } from "@/lib/transaction/game-transaction";
import { setAwayUntil } from "@/lib/transaction/quiet";
import { otherSeat } from "./manage";
import { addSeat, carryOver, fillSeat } from "./occupy";
import { unseat, vacate } from "./vacate";

function someoneElse(table: LoadedGame, me: Seat, seatId: string, was?: string): Result<Seat> {
  const seat = otherSeat(table, me, seatId, was);
  if (seat.ok && seat.value.member.suspendedAt) {
    return refuse(
      "refused",
      `${seat.value.member.name} can't sign in at present. Choose someone else.`,
    );
  }
  return !seat.ok || isOccupied(seat.value)
    ? seat
    : refuse("refused", "That seat is empty. Choose someone who is at the table.");
}

/** Names who is first in line if the GM falls silent; `null` for the longest-seated player. */
export const nameDeputy = command({
  does: "name a deputy",
  who: "gm",
  input: z.object({ seatId: id.nullable() }),
  run(tx, me, { seatId }) {
    const { table } = tx;
    const found = seatId === null ? null : someoneElse(table, me, seatId);
    if (found && !found.ok) return found;
    const deputy = found?.value;
    if (table.game.deputyId === (deputy?.member.id ?? null)) return DONE;
    table.game.deputyId = deputy?.member.id ?? null;
    addNotice(tx, say`${occupant(me)} names ${deputy ? occupant(deputy) : "nobody"} as deputy.`);
    return DONE;
  },
});

export const handOver = command({
  does: "hand the game over",
  who: "gm",
  input: z.object({ seatId: id, was }),
  async run(tx, me, { seatId, was }) {
    const heir = someoneElse(tx.table, me, seatId, was);
    if (!heir.ok) return heir;
    const { gmTitle } = tx.table.ruleset;
    const text = `${me.member.name} has handed the game over to you. You now see its secrets and hold its turns.`;
    addNotice(tx, say`${occupant(me)} hands the game over to ${occupant(heir.value)}.`);
    const awayUntil = isAway(heir.value, tx.now) ? heir.value.member.awayUntil : null;
    const formerGm = await changeGm(tx, heir.value);
    if (awayUntil) {
      await setAwayUntil(tx, me, awayUntil);
      addNotice(tx, say`${occupant(me)} is still away, so the ${gmTitle}’s clocks are stopped.`);
    }
    // The caller is now a spectator. Without this, the new GM's turn mail would be delayed as
    // self-caused.
    tx.by = formerGm;
    queueMail(tx, me, { kind: "notice", subject: `you are now the ${gmTitle}`, text });
    return DONE;
  },
});

export const takeOver = command({
  does: "take the game over",
  who: "anyone",
  input: z.object({}),
  async run(tx, me) {
    const { table, now } = tx;
    const { gmTitle } = table.ruleset;
    const from = takeOverFrom(table, me);
    if (!from) {
      const who = `Only the deputy or a player can take over, from an absent ${gmTitle}`;
      return refuse("forbidden", `${who} of a running game.`);
    }
    if (from > now) {
      const wait = count(Math.ceil((from.getTime() - now.getTime()) / DAY), "day");
      const rule = `The next in line can take over after ${SILENT_DAYS} days of the ${gmTitle}'s silence, and any player ${SILENT_DAYS} days later`;
      return refuse("refused", `${rule}. If nothing changes, you can in ${wait}.`);
    }
    if (isAway(me, now)) addNotice(tx, say`${occupant(me)} is back.`);
    addNotice(tx, say`${occupant(me)} takes over as ${gmTitle}.`);
    const why = gmOf(table).member.suspendedAt
      ? "While your account was suspended"
      : `After ${SILENT_DAYS} days or more without you`;
    const formerGm = await changeGm(tx, me);
    tx.by = gmOf(table);
    if (formerGm) {
      queueMail(tx, formerGm, {
        kind: "notice",
        subject: "someone has taken over your game",
        text: `${why}, ${me.member.name} has taken over as ${gmTitle}. You are now a spectator, and they can hand the game back.`,
      });
    }
    return DONE;
  },
});

/**
 * Moves someone into the GM's seat, and leaves their own empty. The former GM knows the secrets, so
 * they stay on as a spectator. Returns that spectator's seat.
 */
async function changeGm(tx: GameTransaction, from: Seat): Promise<Seat | null> {
  const { table } = tx;
  const gm = gmOf(table);
  const outgoing = isOccupied(gm) ? gm.member : null;
  await unseat(tx, gm);
  await vacate(tx, from);
  if (table.game.deputyId === from.member.id) table.game.deputyId = null;
  await fillSeat(tx, gm, from.member);
  await carryOver(tx, from.member, gm.member);

  const watching = outgoing && (await addSeat(tx, "spectator", outgoing));
  if (!watching?.ok || !outgoing) return null;
  await carryOver(tx, outgoing, watching.value.member);
  return watching.value;
}
