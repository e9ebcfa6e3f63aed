import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDay, formatTime } from "@/lib/mail/letters/dates";
import { nextDigest, quietEnds } from "@/lib/mail/preferences/hours";

const NEW_YORK = "America/New_York";
const at = (iso: string) => new Date(iso);

test.each([
  ["before they begin", 22, 8, "2030-03-05T02:59:00Z", null],
  ["before midnight", 22, 8, "2030-03-05T03:00:00Z", "2030-03-05T13:00:00Z"],
  ["after midnight", 22, 8, "2030-03-05T12:59:00Z", "2030-03-05T13:00:00Z"],
  ["as they end", 22, 8, "2030-03-05T13:00:00Z", null],
  ["by day", 9, 17, "2030-03-05T15:00:00Z", "2030-03-05T22:00:00Z"],
  ["on the short night", 22, 8, "2030-03-10T04:00:00Z", "2030-03-10T12:00:00Z"],
  ["on the long night", 22, 8, "2030-11-03T03:00:00Z", "2030-11-03T13:00:00Z"],
  ["ending in the hour that is skipped", 22, 2, "2030-03-10T06:30:00Z", "2030-03-10T07:00:00Z"],
  ["ending in the hour that repeats", 22, 1, "2030-11-03T06:30:00Z", null],
])("quiet hours in New York: %s", (_when, from, until, now, end) => {
  const hours = { timeZone: NEW_YORK, quiet: { from, until }, digestHour: 8 };
  expect(quietEnds(hours, at(now))).toEqual(end && at(end));
});

test("any zone gets one digest on each of its days, through changes of the clocks", () => {
  const zones = [
    NEW_YORK,
    "Europe/London",
    "Australia/Lord_Howe",
    "America/Santiago",
    "Asia/Kathmandu",
  ];
  const starts = ["03-08", "03-29", "04-05", "09-06", "10-04", "10-25", "11-01"];
  const cases = [fc.constantFrom(...zones), fc.constantFrom(...starts), fc.nat(23)] as const;
  fc.assert(
    fc.property(...cases, (timeZone, start, digestHour) => {
      const hours = { timeZone, quiet: null, digestHour };
      const dayOf = (time: Date) => Date.parse(time.toLocaleDateString("sv", { timeZone }));
      let last = nextDigest(hours, at(`2030-${start}T00:00:00Z`), null);
      for (let day = 0; day < 4; day++) {
        const next = nextDigest(hours, last, last);
        expect(dayOf(next) - dayOf(last)).toBe(86_400_000);
        last = next;
      }
    }),
  );
});

test.each([
  [8, "2030-03-05T10:00:00.000Z"],
  [23, "2030-03-05T10:00:00.000Z"],
  [21, "2030-03-04T21:00:00.000Z"],
])("with quiet hours from 22 to 10, a digest for %i:00 comes at %s", (digestHour, due) => {
  const hours = { timeZone: "UTC", quiet: { from: 22, until: 10 }, digestHour };
  expect(nextDigest(hours, at("2030-03-04T12:00:00Z"), null).toISOString()).toBe(due);
});

test("times are spelled in the reader's zone", () => {
  const time = at("2030-03-05T02:30:00Z");
  expect(formatDay(time, NEW_YORK)).toBe("Monday 4 March");
  expect(formatTime(time, NEW_YORK)).toBe("Monday 4 March at 21:30, New York time");
  expect(formatTime(time, "UTC")).toBe("Tuesday 5 March at 02:30 UTC");
});
