import type { Services } from "@/lib/platform/services";
import { DAY } from "@/lib/platform/time";

const RETENTION_MS = 30 * DAY;

/** Deletes settled outbox rows and shown mail after 30 days. */
export async function deleteOldMail({ db, now }: Services): Promise<void> {
  const longAgo = new Date(now().getTime() - RETENTION_MS);
  await db.deleteFrom("outbox").where("settledAt", "<", longAgo).execute();
  await db.deleteFrom("shownMail").where("createdAt", "<", longAgo).execute();
}
