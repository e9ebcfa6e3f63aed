import { after, HOUR } from "@/lib/platform/time";
import { hasDefault, showsAbsence } from "./deadlines";
import { isOccupied, seatAwaited, type LoadedGame, type OpenTurn } from "./loaded-game";
import { isAway, isPaused, timeLeft } from "./turn-clocks";

const NUDGE_HOURS = 12;

/** What the GM can do about a slow turn. */
export interface PaceControls {
  canNudge: boolean;
  wasNudged: boolean;
  canExtend: boolean;
  canDefault: boolean;
  /** Taking the default now would also make the seat quiet. */
  wouldQuiet: boolean;
}

export function paceControls(table: LoadedGame, turn: OpenTurn, now: Date): PaceControls {
  return {
    canNudge: nudgeProblem(table, turn, now) === null,
    wasNudged: wasNudged(table, turn, now),
    canExtend: timeLeft(turn, now) !== null,
    canDefault: defaultProblem(table, turn, now) === null,
    wouldQuiet: showsAbsence(table, turn, now),
  };
}

/** Counted by seat, so that three open turns don't allow three nudges. */
function wasNudged(table: LoadedGame, { seatId }: OpenTurn, now: Date): boolean {
  return table.turns.some(
    (turn) =>
      turn.seatId === seatId && turn.nudgedAt && after(turn.nudgedAt, NUDGE_HOURS * HOUR) > now,
  );
}

export function nudgeProblem(table: LoadedGame, turn: OpenTurn, now: Date): string | null {
  const seat = seatAwaited(table, turn);
  const { name } = seat.member;
  if (seat.role === "gm") return "That turn is your own. Answer it, or give yourself more time.";
  if (!isOccupied(seat)) return "That seat is empty. Give it to someone new, or take its default.";
  if (isAway(seat, now)) return `${name} is away. Wait for them, or take the safe default.`;
  if (isPaused(table, turn)) return "That scene is paused. Resume it first.";
  return wasNudged(table, turn, now)
    ? `${name} has been nudged already. You can nudge someone once in ${NUDGE_HOURS} hours.`
    : null;
}

export function defaultProblem(table: LoadedGame, turn: OpenTurn, now: Date): string | null {
  if (isPaused(table, turn)) return "That scene is paused. Resume it first.";
  return hasDefault(table, turn, now) ? null : "That turn has no default, so it needs your answer.";
}
