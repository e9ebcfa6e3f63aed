import { z } from "zod";
import { count, say } from "@/lib/engine/phrase";
import { mayRead, readerFor } from "@/lib/game/audience";
import { showsAbsence } from "@/lib/game/deadlines";
import {
  occupant,
  seatAwaited,
  type LoadedGame,
  type OpenTurn,
  type Seat,
} from "@/lib/game/loaded-game";
import { defaultProblem, nudgeProblem } from "@/lib/game/pace-controls";
import { setDeadline, timeLeft } from "@/lib/game/turn-clocks";
import { turnHours } from "@/lib/game/turn-hours";
import { DONE, refuse } from "@/lib/platform/result";
import { after, DAY, HOUR } from "@/lib/platform/time";
import { command, id } from "@/lib/transaction/command";
import { applyDefault, TURN_IS_OVER } from "@/lib/transaction/defaults";
import { addEntry, NOWHERE } from "@/lib/transaction/entries";
import { queueMail } from "@/lib/transaction/game-transaction";
import { goQuiet } from "@/lib/transaction/quiet";
import { lengthOfTime } from "./wording";

const MAX_DAYS_LEFT = 60;

/** A turn that is hidden from the GM gets the same answer as one that is over. */
function findTurn(table: LoadedGame, me: Seat, turnId: string): OpenTurn | undefined {
  return table.turns.find((turn) => turn.id === turnId && mayRead(readerFor(me), turn.audience));
}

export const nudge = command({
  does: "nudge someone",
  who: "gm",
  input: z.object({ turnId: id }),
  run(tx, me, { turnId }) {
    const { table, now } = tx;
    const turn = findTurn(table, me, turnId);
    if (!turn) return TURN_IS_OVER;
    const problem = nudgeProblem(table, turn, now);
    if (problem) return refuse("refused", problem);
    turn.nudgedAt = now;
    queueMail(tx, seatAwaited(table, turn), { kind: "reminder", turnId, isNudge: true });
    return DONE;
  },
});

/** Adds time to a turn, counted from now if it is overdue. `hours` defaults to the table's pace. */
export const extendTurn = command({
  does: "give more time",
  who: "gm",
  input: z.object({ turnId: id, hours: turnHours.default(null) }),
  run(tx, me, input) {
    const { table, now } = tx;
    const turn = findTurn(table, me, input.turnId);
    if (!turn) return TURN_IS_OVER;
    const left = timeLeft(turn, now);
    const hours = input.hours ?? table.game.turnHours;
    if (left === null || hours === null) {
      return refuse("refused", "That turn has no deadline, so it needs no more time.");
    }
    if (left + hours * HOUR > MAX_DAYS_LEFT * DAY) {
      const most = count(MAX_DAYS_LEFT, "day");
      return refuse("refused", `A turn can have at most ${most} left. Extend it again later.`);
    }
    setDeadline(table, turn, after(now, left + hours * HOUR));
    const whose = occupant(seatAwaited(table, turn));
    const says = say`${whose} has another ${lengthOfTime(hours)} to ${turn.task}.`;
    const { audience } = turn;
    addEntry(tx, { ...NOWHERE, audience }, { fact: { says, weight: "notice" } });
    return DONE;
  },
});

/** Answers a turn with its safe default. The seat also goes quiet if it had missed its deadline. */
export const takeDefault = command({
  does: "take a safe default",
  who: "gm",
  input: z.object({ turnId: id }),
  async run(tx, me, { turnId }) {
    const { table, now } = tx;
    const turn = findTurn(table, me, turnId);
    if (!turn) return TURN_IS_OVER;
    const problem = defaultProblem(table, turn, now);
    if (problem) return refuse("refused", problem);
    const taken = await applyDefault(tx, turn, "gm");
    if (taken.ok && showsAbsence(table, turn, now)) await goQuiet(tx, seatAwaited(table, turn));
    return taken;
  },
});
