import { sql } from "kysely";
import type { Db } from "@/db/connection";

export interface RateLimit {
  key: string;
  most: number;
  seconds: number;
}

/** Counts one use, and says whether it is within the limit. Kept in Postgres, for all instances. */
export async function withinLimit(db: Db, limit: RateLimit, now: Date): Promise<boolean> {
  return (await secondsToWait(db, limit, now)) === 0;
}

/** Counts one use. Returns 0 if it is within the limit, or else how long until the count resets. */
export async function secondsToWait(db: Db, limit: RateLimit, now: Date): Promise<number> {
  const resetsAt = new Date(now.getTime() + limit.seconds * 1000);
  const isOver = sql<boolean>`rate_limits.resets_at <= ${now}`;
  const row = await db
    .insertInto("rateLimits")
    .values({ key: limit.key, used: 1, resetsAt })
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet({
        used: sql`case when ${isOver} then 1 else rate_limits.used + 1 end`,
        resetsAt: sql`case when ${isOver} then excluded.resets_at else rate_limits.resets_at end`,
      }),
    )
    .returning(["used", "resetsAt"])
    .executeTakeFirstOrThrow();
  return row.used <= limit.most ? 0 : Math.ceil((row.resetsAt.getTime() - now.getTime()) / 1000);
}
