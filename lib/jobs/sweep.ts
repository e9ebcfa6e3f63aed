import { after, DAY, HOUR } from "@/lib/games/clock";
import type { World } from "@/lib/games/world";

const KEEP_DAYS = 30;
const PRACTICE_DAYS = 14;

/** Deletes what has expired, at most once an hour. Returns the number of rows. */
export async function sweep(world: World, hasTime: () => boolean): Promise<number> {
  const { db } = world;
  const now = world.now();
  const claimed = await db
    .updateTable("heartbeat")
    .set({ sweptAt: now })
    .where((eb) => eb("sweptAt", "is", null).or("sweptAt", "<=", after(now, -HOUR)))
    .returning("sole")
    .executeTakeFirst();
  if (!claimed) return 0;

  const old = after(now, -KEEP_DAYS * DAY);
  const deletions = [
    db.deleteFrom("rateLimits").where("resetsAt", "<", now),
    db.deleteFrom("VerificationToken").where("expires", "<", now),
    db.deleteFrom("Session").where("expires", "<", now),
    db.deleteFrom("requests").where("createdAt", "<", old),
    db.deleteFrom("outbox").where("status", "!=", "pending").where("settledAt", "<", old),
    db.deleteFrom("shownMail").where("createdAt", "<", old),
  ];
  let swept = 0;
  for (const deletion of deletions)
    swept += Number((await deletion.executeTakeFirst()).numDeletedRows);

  // A game takes its whole log with it, so they go a few at a time.
  const abandoned = db
    .selectFrom("games")
    .select("id")
    .where("kind", "=", "practice")
    .where("playedAt", "<", after(now, -PRACTICE_DAYS * DAY))
    .limit(20);
  for (;;) {
    const games = await db
      .deleteFrom("games")
      .where("id", "in", abandoned)
      .returning("id")
      .execute();
    swept += games.length;
    if (games.length === 0 || !hasTime()) return swept;
  }
}
