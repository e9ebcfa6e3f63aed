import { Temporal } from "temporal-polyfill";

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

/** When the quiet hours that `now` falls in will end; `null` outside them. */
export function quietEnds({ timeZone, quiet }: Hours, now: Date): Date | null {
  if (!quiet) return null;
  const local = inZone(now, timeZone);
  const sinceStart = (hour: number): number => (hour - quiet.from + 24) % 24;
  if (sinceStart(local.hour) >= sinceStart(quiet.until)) return null;
  return nextTimeAtHour(quiet.until, timeZone, local.toPlainDate(), now);
}

/** When the next digest is due: never on the same local day as the last. */
export function nextDigest({ timeZone, digestHour }: Hours, now: Date, last: Date | null): Date {
  const today = inZone(now, timeZone).toPlainDate();
  const hasHadOne = last !== null && inZone(last, timeZone).toPlainDate().equals(today);
  return nextTimeAtHour(digestHour, timeZone, hasHadOne ? today.add({ days: 1 }) : today, now);
}
