import { Temporal } from "temporal-polyfill";
import { DIGEST_WAIT_HOURS } from "./pace";

/** A person's quiet hours and digest time, in whole hours of their own time zone. */
export interface Hours {
  timeZone: string;
  quiet: { from: number; until: number } | null;
  digestHour: number;
}

function inZone(time: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time.getTime()).toZonedDateTimeISO(timeZone);
}

/**
 * The first time after `after` that the local time is `hour`, on `day` or later. An hour that
 * daylight saving skips comes an hour late, and one that it repeats counts the first time.
 */
function nextTimeAtHour(
  hour: number,
  timeZone: string,
  day: Temporal.PlainDate,
  after: Date,
): Date {
  const time = day.toZonedDateTime({ timeZone, plainTime: { hour } }).epochMilliseconds;
  return time > after.getTime()
    ? new Date(time)
    : nextTimeAtHour(hour, timeZone, day.add({ days: 1 }), after);
}

function hoursBetween(from: number, until: number): number {
  return (until - from + 24) % 24;
}

function isQuietAt(hour: number, { from, until }: NonNullable<Hours["quiet"]>): boolean {
  return hoursBetween(from, hour) < hoursBetween(from, until);
}

/** When the quiet hours that `now` falls in will end; `null` outside them. */
export function quietEnds({ timeZone, quiet }: Hours, now: Date): Date | null {
  const local = quiet && inZone(now, timeZone);
  if (!local || !isQuietAt(local.hour, quiet)) return null;
  return nextTimeAtHour(quiet.until, timeZone, local.toPlainDate(), now);
}

/** When the next digest is due: never in quiet hours, nor on the same local day as the last. */
export function nextDigest(hours: Hours, now: Date, last: Date | null): Date {
  const { timeZone, quiet, digestHour } = hours;
  const hour = quiet && isQuietAt(digestHour, quiet) ? quiet.until : digestHour;
  const today = inZone(now, timeZone).toPlainDate();
  const hasHadOne = last !== null && inZone(last, timeZone).toPlainDate().equals(today);
  return nextTimeAtHour(hour, timeZone, hasHadOne ? today.add({ days: 1 }) : today, now);
}

/** The most hours for which these settings hold a turn's mail back. */
export function longestWait(level: string, { quiet }: Hours): number {
  if (level === "digest") return DIGEST_WAIT_HOURS;
  return quiet && level !== "none" ? hoursBetween(quiet.from, quiet.until) : 0;
}
