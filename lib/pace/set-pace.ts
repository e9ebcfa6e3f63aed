import { z } from "zod";
import { say } from "@/lib/engine/phrase";
import { occupant } from "@/lib/game/loaded-game";
import { restartClock } from "@/lib/game/turn-clocks";
import { turnHours } from "@/lib/game/turn-hours";
import { changedSince, was } from "@/lib/platform/changed-since";
import { DONE, refuse } from "@/lib/platform/result";
import { command } from "@/lib/transaction/command";
import { addNotice } from "@/lib/transaction/entries";
import { lengthOfTime } from "./wording";

/**
 * Sets the time per turn. Every open turn's clock restarts, so a shorter pace makes nobody overdue.
 */
export const setPace = command({
  does: "set the pace",
  who: "gm",
  input: z.object({ turnHours, autoDefault: z.boolean().default(false), was }),
  run(tx, me, { turnHours, autoDefault, was }) {
    const { table } = tx;
    const { game } = table;
    if (game.kind !== "real") {
      return refuse("refused", "A practice table has no deadlines. Start a game to set a pace.");
    }
    if (game.turnHours === turnHours && game.autoDefault === autoDefault) return DONE;
    const present = { turnHours: game.turnHours, autoDefault: game.autoDefault };
    const stale = changedSince(
      { was, present, wanted: { turnHours, autoDefault } },
      game.turnHours === null
        ? "The table now has no deadlines."
        : `The pace is now ${lengthOfTime(game.turnHours)} a turn, ${game.autoDefault ? "with" : "without"} safe defaults.`,
    );
    if (stale) return stale;
    Object.assign(game, { turnHours, autoDefault });
    for (const turn of table.turns) restartClock(table, turn, tx.now);

    const missed = autoDefault
      ? "takes its safe default"
      : `waits for the ${table.ruleset.gmTitle}`;
    addNotice(
      tx,
      turnHours === null
        ? say`${occupant(me)} lifts the deadlines.`
        : say`${occupant(me)} sets the pace: ${lengthOfTime(turnHours)} a turn. A missed turn ${missed}.`,
    );
    return DONE;
  },
});
