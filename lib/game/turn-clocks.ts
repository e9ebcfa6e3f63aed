import { after, HOUR } from "@/lib/platform/time";
import { isOccupied, seatAwaited, type LoadedGame, type OpenTurn, type Seat } from "./loaded-game";

export type Stoppage = "away" | "paused" | "finished";

export function isAway(seat: Seat, now: Date): boolean {
  return isOccupied(seat) && seat.member.awayUntil !== null && seat.member.awayUntil > now;
}

export function isPaused(table: LoadedGame, turn: OpenTurn): boolean {
  return table.scenes.some((scene) => scene.id === turn.sceneId && scene.pausedAt);
}

export function isOverdue(turn: OpenTurn, now: Date): boolean {
  return turn.dueAt !== null && turn.dueAt <= now;
}

export function whyStopped(table: LoadedGame, turn: OpenTurn, now: Date): Stoppage | null {
  if (table.game.phase === "finished") return "finished";
  if (isPaused(table, turn)) return "paused";
  return isAway(seatAwaited(table, turn), now) ? "away" : null;
}

/** When the reminder for a deadline is due: half of the time per turn before it. */
export function halfTime(table: LoadedGame, dueAt: Date): Date {
  return after(dueAt, (-(table.game.turnHours ?? 0) * HOUR) / 2);
}

/**
 * Sets a deadline and schedules its reminder. A warning about the old deadline no longer counts.
 */
export function setDeadline(table: LoadedGame, turn: OpenTurn, dueAt: Date | null): void {
  turn.dueAt = dueAt;
  turn.remindAt = dueAt && halfTime(table, dueAt);
  turn.secondsLeft = null;
  turn.warnedAt = null;
  turn.reported = false;
}

/** Gives a turn the table's whole time per turn, from now. */
export function restartClock(table: LoadedGame, turn: OpenTurn, now: Date): void {
  const { turnHours } = table.game;
  setDeadline(table, turn, turn.timed && turnHours !== null ? after(now, turnHours * HOUR) : null);
}

/** Milliseconds until the deadline, whether the clock runs or not; `null` if there is none. */
export function timeLeft(turn: OpenTurn, now: Date): number | null {
  if (turn.secondsLeft !== null) return turn.secondsLeft * 1000;
  return turn.dueAt && Math.max(0, turn.dueAt.getTime() - now.getTime());
}

/**
 * Stops each clock that has a reason to stop, and restarts each that has none. It runs at the end
 * of every transaction, so reasons may overlap, and a turn that opens during one starts stopped.
 */
export function updateClocks(table: LoadedGame, now: Date): void {
  for (const turn of table.turns) {
    const left = timeLeft(turn, now);
    const mustStop = whyStopped(table, turn, now) !== null;
    if (left === null || mustStop === (turn.secondsLeft !== null)) continue;
    setDeadline(table, turn, mustStop ? null : after(now, left));
    if (mustStop) turn.secondsLeft = Math.ceil(left / 1000);
  }
}
