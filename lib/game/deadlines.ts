import { after, HOUR, later } from "@/lib/platform/time";
import { isOccupied, seatAwaited, type LoadedGame, type OpenTurn } from "./loaded-game";
import { readyToLead } from "./spotlight";
import { nextSuccessorNotice } from "./succession";
import { halfTime, isAway, isOverdue } from "./turn-clocks";
import { isTableTurn } from "./turns";

/** The shortest time between sending a reminder and taking an automatic default. */
export const GRACE_HOURS = 12;
const GRACE = GRACE_HOURS * HOUR;

/**
 * Whether a turn has a safe default. Judging claims has none, and a lead has one only if a player
 * could take it on.
 */
export function hasDefault(table: LoadedGame, turn: OpenTurn, now: Date): boolean {
  if (isTableTurn(turn, "lead")) return readyToLead(table, turn, now).length > 0;
  return turn.source === "rules" || isTableTurn(turn, "spotlight") || isTableTurn(turn, "epilogue");
}

/**
 * When the tick may close a turn, given that its reminder went out at `warnedAt`. `null` for never.
 */
function closesAt(
  table: LoadedGame,
  turn: OpenTurn,
  warnedAt: Date | null,
  now: Date,
): Date | null {
  const seat = seatAwaited(table, turn);
  if (!turn.dueAt || !hasDefault(table, turn, now)) return null;
  if (isTableTurn(turn, "spotlight")) return turn.dueAt;
  // An empty player's seat has nobody to warn. An empty GM's seat waits for someone to take over.
  if (!isOccupied(seat)) return seat.role === "gm" ? null : turn.dueAt;
  return table.game.autoDefault && warnedAt ? later(turn.dueAt, after(warnedAt, GRACE)) : null;
}

export function hasRunOut(table: LoadedGame, turn: OpenTurn, now: Date): boolean {
  const time = closesAt(table, turn, turn.warnedAt, now);
  return time !== null && time <= now;
}

export function wasFairlyWarned(turn: OpenTurn, now: Date): boolean {
  return turn.warnedAt !== null && after(turn.warnedAt, GRACE) <= now;
}

/** Whether a turn is overdue and its player has written nothing at all since the reminder. */
export function showsAbsence(table: LoadedGame, turn: OpenTurn, now: Date): boolean {
  const seat = seatAwaited(table, turn);
  if (seat.role !== "player" || !turn.dueAt || !isOverdue(turn, now)) return false;
  return (
    !isOccupied(seat) || seat.member.activeAt <= (turn.warnedAt ?? halfTime(table, turn.dueAt))
  );
}

/** Whether the GM should be mailed when this turn is overdue, and has not been yet. */
export function needsReport(table: LoadedGame, turn: OpenTurn): boolean {
  const holdsUp = turn.blocking || isTableTurn(turn, "epilogue");
  return holdsUp && !turn.reported && seatAwaited(table, turn).role === "player";
}

/** When the tick next has something to do in a game. */
export function nextWake(table: LoadedGame, now: Date): Date | null {
  if (table.game.kind !== "real") return null;
  const times = [
    ...table.turns.flatMap((turn) => [
      turn.remindAt,
      needsReport(table, turn) ? turn.dueAt : null,
      // If the reminder has not gone out, assume that it goes now. That wakes the game early, never
      // late.
      closesAt(table, turn, turn.warnedAt ?? now, now),
    ]),
    ...table.seats.filter((seat) => isAway(seat, now)).map((seat) => seat.member.awayUntil),
    nextSuccessorNotice(table),
  ].filter((time) => time !== null);
  return times.length > 0 ? times.reduce((a, b) => (a < b ? a : b)) : null;
}
