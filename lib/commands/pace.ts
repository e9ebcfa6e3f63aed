import { z } from "zod";
import { count, say } from "@/lib/engine/phrase";
import { mayRead, readerFor, type AudienceKey } from "@/lib/games/audience";
import { after, DAY, HOUR, restartClock, setDeadline, timeLeft } from "@/lib/games/clock";
import { showsAbsence } from "@/lib/games/deadlines";
import { defaultProblem, nudgeProblem } from "@/lib/games/pace-controls";
import { lengthOfTime } from "@/lib/games/pace-words";
import { occupant, seatAwaited, type OpenTurn, type Seat, type Table } from "@/lib/games/table";
import { DONE, refuse } from "@/lib/result";
import { notify } from "./change/change";
import { applyDefault, TURN_IS_OVER } from "./change/defaults";
import { addEntry, addNotice, NOWHERE } from "./change/entries";
import { goQuiet } from "./change/quiet";
import { command, id } from "./command";
import { turnHours } from "./create-game";

const MAX_DAYS_LEFT = 60;

/** Sets the time per turn. Every open turn starts afresh, so that no change catches anyone out. */
export const setPace = command({
  does: "set the pace",
  who: "gm",
  input: z.object({ turnHours, autoDefault: z.boolean().default(false) }),
  run(change, me, { turnHours, autoDefault }) {
    const { table } = change;
    const { game } = table;
    if (game.kind !== "real") {
      return refuse("refused", "A practice table has no deadlines. Start a game to set a pace.");
    }
    if (game.turnHours === turnHours && game.autoDefault === autoDefault) return DONE;
    Object.assign(game, { turnHours, autoDefault });
    for (const turn of table.turns) restartClock(table, turn, change.now);

    const missed = autoDefault
      ? "takes its safe default"
      : `waits for the ${table.ruleset.gmTitle}`;
    addNotice(
      change,
      turnHours === null
        ? say`${occupant(me)} lifts the deadlines.`
        : say`${occupant(me)} sets the pace: ${lengthOfTime(turnHours)} a turn. A missed turn ${missed}.`,
    );
    return DONE;
  },
});

/** A turn that is hidden from the GM gets the same answer as one that is over. */
function findTurn(table: Table, me: Seat, turnId: string): OpenTurn | undefined {
  return table.turns.find((turn) => turn.id === turnId && mayRead(readerFor(me), turn.audience));
}

export const nudge = command({
  does: "nudge someone",
  who: "gm",
  input: z.object({ turnId: id }),
  run(change, me, { turnId }) {
    const { table, now } = change;
    const turn = findTurn(table, me, turnId);
    if (!turn) return TURN_IS_OVER;
    const problem = nudgeProblem(table, turn, now);
    if (problem) return refuse("refused", problem);
    turn.nudgedAt = now;
    notify(change, seatAwaited(table, turn), { kind: "reminder", turnId, isNudge: true });
    return DONE;
  },
});

/** Adds time to a turn, counted from now if it is overdue. Left out, it is the table's pace. */
export const extendTurn = command({
  does: "give more time",
  who: "gm",
  input: z.object({ turnId: id, hours: turnHours.default(null) }),
  run(change, me, input) {
    const { table, now } = change;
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
    const audience = turn.audience as AudienceKey[];
    addEntry(change, { ...NOWHERE, audience }, { fact: { says, weight: "notice" } });
    return DONE;
  },
});

/** Answers a turn with its safe default. Only a missed deadline also makes the seat quiet. */
export const takeDefault = command({
  does: "take a safe default",
  who: "gm",
  input: z.object({ turnId: id }),
  async run(change, me, { turnId }) {
    const { table, now } = change;
    const turn = findTurn(table, me, turnId);
    if (!turn) return TURN_IS_OVER;
    const problem = defaultProblem(table, turn, now);
    if (problem) return refuse("refused", problem);
    const taken = await applyDefault(change, turn, "gm");
    if (taken.ok && showsAbsence(table, turn, now)) await goQuiet(change, seatAwaited(table, turn));
    return taken;
  },
});
