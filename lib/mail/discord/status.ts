import type { Db } from "@/db/connection";

/** What a member may know of their game's webhook. Its URL never leaves the server. */
export interface DiscordStatus {
  carriesStory: boolean;
  /** Discord no longer knows the webhook. */
  isStopped: boolean;
}

export async function readDiscordStatus(db: Db, gameId: string): Promise<DiscordStatus | null> {
  const hook = await db
    .selectFrom("discordHooks")
    .select(["carriesStory", "stoppedAt"])
    .where("gameId", "=", gameId)
    .executeTakeFirst();
  return hook ? { carriesStory: hook.carriesStory, isStopped: hook.stoppedAt !== null } : null;
}
