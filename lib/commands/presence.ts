import { z } from "zod";
import { count, say } from "@/lib/engine/phrase";
import { after, DAY, isAway } from "@/lib/games/clock";
import { occupant, type Seat } from "@/lib/games/table";
import { DONE, refuse } from "@/lib/result";
import type { Change } from "./change/change";
import { addNotice } from "./change/entries";
import { command } from "./command";

const MAX_DAYS_AWAY = 90;
const moment = z.iso.datetime({ offset: true });

/** Stops the seat's clocks until a moment. Posting meanwhile doesn't end it. */
export const goAway = command({
  does: "be away",
  who: "playing",
  input: z.object({ until: z.string() }),
  async run(change, me, input) {
    const { now } = change;
    if (!moment.safeParse(input.until).success) {
      return refuse("invalid", "That isn't a real date. Choose the day you return.");
    }
    const until = new Date(input.until);
    if (until <= now) return refuse("invalid", "That date has passed. Choose the day you return.");
    // One day over, since the last day on offer begins at different times around the world.
    if (until > after(now, (MAX_DAYS_AWAY + 1) * DAY)) {
      return refuse("invalid", `You can be away for at most ${MAX_DAYS_AWAY} days at a time.`);
    }
    await setAwayUntil(change, me, until);
    // A date would have to be in somebody's zone; a length of time is the same in all.
    const days = count(Math.ceil((until.getTime() - now.getTime()) / DAY), "day");
    addNotice(change, say`${occupant(me)} is away for up to ${days}.`);
    return DONE;
  },
});

/** Ends being away. Like any write, it also ends being quiet, and a GM's silence. */
export const comeBack = command({
  does: "come back",
  who: "playing",
  input: z.object({}),
  async run(change, me) {
    if (!isAway(me, change.now)) return DONE;
    await setAwayUntil(change, me, null);
    addNotice(change, say`${occupant(me)} is back.`);
    return DONE;
  },
});

async function setAwayUntil({ db }: Change, me: Seat, awayUntil: Date | null): Promise<void> {
  me.member.awayUntil = awayUntil;
  await db.updateTable("members").set({ awayUntil }).where("id", "=", me.member.id).execute();
}
