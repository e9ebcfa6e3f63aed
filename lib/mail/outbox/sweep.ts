import type { Services } from "@/lib/platform/services";
import { DAY } from "@/lib/platform/time";

const KEPT_MS = 30 * DAY;

/** Forgets settled outbox rows and shown mail after 30 days. */
export async function tidyMail({ db, now }: Services): Promise<void> {
  const longAgo = new Date(now().getTime() - KEPT_MS);
  await db.deleteFrom("outbox").where("settledAt", "<", longAgo).execute();
  await db.deleteFrom("shownMail").where("createdAt", "<", longAgo).execute();
}
