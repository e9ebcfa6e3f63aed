import { deleteOldMail } from "@/lib/mail/outbox/sweep";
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
    db.deleteFrom("Session").where("expires", "<", now),
    db.deleteFrom("requests").where("createdAt", "<", after(now, -RETRY_DAYS * DAY)),
  ];
  let swept = 0;
  for (const deletion of deletions)
    swept += Number((await deletion.executeTakeFirst()).numDeletedRows);

  // Deleting a game cascades to its whole log, so delete a few at a time.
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
