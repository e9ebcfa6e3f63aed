import { z } from "zod";
import { count, say } from "@/lib/engine/phrase";
import { occupant } from "@/lib/game/loaded-game";
import { isAway } from "@/lib/game/turn-clocks";
import { DONE, refuse } from "@/lib/platform/result";
import { after, DAY } from "@/lib/platform/time";
import { otherSeat } from "@/lib/seats/manage";
import { command, id } from "@/lib/transaction/command";
import { addNotice } from "@/lib/transaction/entries";
import { goQuiet, setAwayUntil } from "@/lib/transaction/quiet";

const MAX_DAYS_AWAY = 90;
const moment = z.iso.datetime({ offset: true });

/** Stops the seat's clocks until a given time. Posting meanwhile doesn't restart them. */
export const goAway = command({
  does: "be away",
  who: "playing",
  input: z.object({ until: z.string() }),
  async run(tx, me, input) {
    const { now } = tx;
    if (!moment.safeParse(input.until).success) {
      return refuse("invalid", "That isn't a real date. Choose the day you return.");
    }
    const until = new Date(input.until);
    if (until <= now) return refuse("invalid", "That date has passed. Choose the day you return.");
    // Allow one day more, since the form's last day starts at different times around the world.
    if (until > after(now, (MAX_DAYS_AWAY + 1) * DAY)) {
      return refuse("invalid", `You can be away for at most ${MAX_DAYS_AWAY} days at a time.`);
    }
    await setAwayUntil(tx, me, until);
    // The notice gives a number of days, because a date would depend on the reader's time zone.
    const days = count(Math.ceil((until.getTime() - now.getTime()) / DAY), "day");
    addNotice(tx, say`${occupant(me)} is away for up to ${days}.`);
    return DONE;
  },
});

/**
 * Ends an absence. Like any command, it also ends being quiet, and resets a GM's days of silence.
 */
export const comeBack = command({
  does: "come back",
  who: "playing",
  input: z.object({}),
  async run(tx, me) {
    if (!isAway(me, tx.now)) return DONE;
    await setAwayUntil(tx, me, null);
    addNotice(tx, say`${occupant(me)} is back.`);
    return DONE;
  },
});

/** Makes a seat quiet by hand: for a table without deadlines, or a turn that the GM can't see. */
export const stopWaiting = command({
  does: "stop waiting for someone",
  who: "gm",
  input: z.object({ seatId: id }),
  async run(tx, me, { seatId }) {
    const found = otherSeat(tx.table, me, seatId);
    if (!found.ok) return found;
    const seat = found.value;
    if (seat.role !== "player") return refuse("refused", "Nothing waits for a spectator.");
    if (isAway(seat, tx.now)) {
      const { name } = seat.member;
      return refuse("refused", `${name} is away, not silent. You can default a turn at a time.`);
    }
    await goQuiet(tx, seat);
    return DONE;
  },
});
