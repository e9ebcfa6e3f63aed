import type { SelectQueryBuilder } from "kysely";
import type { Db } from "@/db/connection";
import type { Database } from "@/db/tables";
import { deleteOldMail } from "@/lib/mail/outbox/sweep";
import { GUEST_DAYS, IS_GUEST } from "@/lib/platform/guest";
import type { Services } from "@/lib/platform/services";
import { after, DAY, HOUR } from "@/lib/platform/time";

/** How long idempotency keys are kept. */
const RETRY_DAYS = 30;
const PRACTICE_DAYS = 14;

/**
 * Deletes what has expired, at most once an hour. Returns the number of rows deleted, not counting
 * mail.
 */
export async function sweep(services: Services, hasTime: () => boolean): Promise<number> {
  const { db } = services;
  const now = services.now();
  const claimed = await db
    .updateTable("heartbeat")
    .set({ sweptAt: now })
    .where((eb) => eb("sweptAt", "is", null).or("sweptAt", "<=", after(now, -HOUR)))
    .returning("sole")
    .executeTakeFirst();
  if (!claimed) return 0;

  await deleteOldMail(services);
  const deletions = [
    db.deleteFrom("rateLimits").where("resetsAt", "<", now),
    db.deleteFrom("VerificationToken").where("expires", "<", now),
    db.deleteFrom("signInCodes").where("expiresAt", "<", now),
    db.deleteFrom("admissions").where("expiresAt", "<", now),
    db.deleteFrom("Session").where("expires", "<", now),
    db.deleteFrom("requests").where("createdAt", "<", after(now, -RETRY_DAYS * DAY)),
  ];
  let swept = 0;
  for (const deletion of deletions)
    swept += Number((await deletion.executeTakeFirst()).numDeletedRows);

  const practice = db.selectFrom("games").select("id").where("kind", "=", "practice");
  const abandoned = practice.where("playedAt", "<", after(now, -PRACTICE_DAYS * DAY));
  swept += await deleteGames(db, abandoned, hasTime);

  const guests = db
    .selectFrom("User")
    .select("id")
    .where(IS_GUEST)
    .where("createdAt", "<", after(now, -GUEST_DAYS * DAY));
  const seats = db.selectFrom("members").where("userId", "in", guests);
  swept += await deleteGames(db, practice.where("id", "in", seats.select("gameId")), hasTime);
  // A guest whose story there was no time to delete stays, so that the next sweep finds it.
  const gone = await db
    .deleteFrom("User")
    .where("id", "in", guests)
    .where("id", "not in", seats.select("userId").$narrowType<{ userId: string }>())
    .executeTakeFirst();
  return swept + Number(gone.numDeletedRows);
}

/** Deleting a game cascades to its whole log, so this deletes a few at a time. */
async function deleteGames(
  db: Db,
  games: SelectQueryBuilder<Database, "games", { id: string }>,
  hasTime: () => boolean,
): Promise<number> {
  const some = db.deleteFrom("games").where("id", "in", games.limit(20)).returning("id");
  let deleted = 0;
  for (;;) {
    const { length } = await some.execute();
    deleted += length;
    if (length === 0 || !hasTime()) return deleted;
  }
}
