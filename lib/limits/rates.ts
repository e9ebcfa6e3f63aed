import type { Db } from "@/db/connection";
import { count } from "@/lib/engine/phrase";
import { secondsToWait } from "@/lib/platform/rate-limit";
import { refuse, type Refused } from "@/lib/platform/result";
import type { Settings } from "@/lib/platform/settings";

const RATES = {
  search: { setting: "searchesPerMinute", seconds: 60, plural: "searches", per: "a minute" },
  download: { setting: "downloadsPerHour", seconds: 3600, plural: "downloads", per: "an hour" },
  link: { setting: "linksPerDay", seconds: 86_400, plural: "links", per: "a day" },
} as const;

/** Counts one search, download or new link against an account. Refuses one that is too many. */
export async function countUse(
  { db, settings }: { db: Db; settings: Settings },
  userId: string | null,
  use: keyof typeof RATES,
  now: Date,
): Promise<Refused | null> {
  const { setting, seconds, plural, per } = RATES[use];
  const most = settings[setting];
  const wait = await secondsToWait(db, { key: `${use}:${userId}`, most, seconds }, now);
  if (wait === 0) return null;
  const says = `An account can make ${count(most, use, plural)} ${per}. Try again in ${roughly(wait)}.`;
  return { ...refuse("rate-limited", says), retryAfterSeconds: wait };
}

function roughly(seconds: number): string {
  if (seconds <= 60) return count(seconds, "second");
  if (seconds <= 3600) return count(Math.ceil(seconds / 60), "minute");
  return count(Math.ceil(seconds / 3600), "hour");
}
