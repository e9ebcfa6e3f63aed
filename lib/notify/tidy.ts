import type { World } from "@/lib/games/world";

const KEPT_MS = 30 * 86_400_000;

/** Forgets settled outbox rows and shown mail after 30 days. */
export async function tidyMail({ db, now }: World): Promise<void> {
  const longAgo = new Date(now().getTime() - KEPT_MS);
  await db.deleteFrom("outbox").where("settledAt", "<", longAgo).execute();
  await db.deleteFrom("shownMail").where("createdAt", "<", longAgo).execute();
}
