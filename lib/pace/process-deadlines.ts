import { listOf, say } from "@/lib/engine/phrase";
import { mayRead, readerFor } from "@/lib/game/audience";
import { byTask } from "@/lib/game/by-task";
import { hasRunOut, needsReport, showsAbsence, wasFairlyWarned } from "@/lib/game/deadlines";
import { gmOf, namesOf, occupant, seatAwaited, spell, type OpenTurn } from "@/lib/game/loaded-game";
import { isOverdue } from "@/lib/game/turn-clocks";
import { closeTurns, isTableTurn } from "@/lib/game/turns";
import { DONE, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { notifySuccessors } from "@/lib/seats/notify-successors";
import { applyDefault } from "@/lib/transaction/defaults";
import { addNotice } from "@/lib/transaction/entries";
import { queueMail, type GameTransaction } from "@/lib/transaction/game-transaction";
import { goQuiet } from "@/lib/transaction/quiet";
import { transactUnseated } from "@/lib/transaction/transact";

/**
 * Takes the defaults and queues the reminders that are due in one game. It runs under the game's
 * lock, so it is safe to run twice, or at the same time as a move.
 */
export function processDeadlines(services: Services, gameId: string): Promise<Result> {
  return transactUnseated(services, gameId, async (tx) => {
    const { table, now } = tx;
    const runOut = table.turns.filter((turn) => hasRunOut(table, turn, now));
    const open = table.turns.filter((turn) => !runOut.includes(turn));
    const spotlights = runOut.filter((turn) => isTableTurn(turn, "spotlight"));

    const absent = closeSpotlights(tx, spotlights);
    for (const turn of runOut.filter((turn) => !spotlights.includes(turn))) {
      const taken = await applyDefault(tx, turn, "time");
      if (taken.ok && showsAbsence(table, turn, now)) absent.push(turn);
    }
    for (const turn of absent) await goQuiet(tx, seatAwaited(table, turn));

    const awaited = open.filter((turn) => !seatAwaited(table, turn).quiet);
    remind(tx, awaited);
    reportOverdue(tx, awaited);
    notifySuccessors(tx);
    return DONE;
  });
}

/**
 * Closes overdue spotlights, which needs no warning since it decides nothing for the player.
 * Returns those whose seat should also go quiet. That takes automatic defaults to be on, and a fair
 * warning.
 */
function closeSpotlights(tx: GameTransaction, spotlights: OpenTurn[]): OpenTurn[] {
  const { table, now } = tx;
  if (spotlights.length === 0) return [];
  const seats = table.seats.filter(({ id }) => spotlights.some((turn) => turn.seatId === id));
  closeTurns(table, (turn) => spotlights.includes(turn));
  addNotice(tx, say`Time ran out, and the spotlight moves on from ${listOf(seats.map(occupant))}.`);
  return spotlights.filter(
    (turn) =>
      table.game.autoDefault && wasFairlyWarned(turn, now) && showsAbsence(table, turn, now),
  );
}

function remind(tx: GameTransaction, turns: OpenTurn[]): void {
  for (const turn of turns) {
    if (!turn.remindAt || turn.remindAt > tx.now) continue;
    turn.remindAt = null;
    const seat = seatAwaited(tx.table, turn);
    queueMail(tx, seat, { kind: "reminder", turnId: turn.id, isNudge: false });
  }
}

/** Mails the GM about overdue turns, except those that an automatic default will close. */
function reportOverdue(tx: GameTransaction, turns: OpenTurn[]): void {
  const { table, now } = tx;
  const gm = gmOf(table);
  const overdue = turns.filter((turn) => needsReport(table, turn) && isOverdue(turn, now));
  for (const turn of overdue) turn.reported = true;
  const told = overdue
    .filter((turn) => mayRead(readerFor(gm), turn.audience))
    .filter((turn) => !(table.game.autoDefault && turn.warnedAt));
  if (told.length === 0) return;
  const lines = byTask(told, namesOf(table)).map(({ turn, seats }) =>
    spell(table, say`Time is up for ${listOf(seats.map((seat) => ({ seat })))} to ${turn.task}.`),
  );
  queueMail(tx, gm, {
    kind: "notice",
    subject: told.length === 1 ? "a turn is overdue" : `${told.length} turns are overdue`,
    text: `${lines.join(" ")}\n\nAt the table you can nudge, give more time, or take the safe default.`,
  });
}
