import type { Db } from "@/db/connection";

/** What a member may know of their game's webhook. Its URL never leaves the server. */
export interface DiscordStatus {
  carriesStory: boolean;
  /** Discord no longer knows the webhook. */
  isStopped: boolean;
  /** Why Discord rejected the last message. */
  problem?: string;
}

export async function readDiscordStatus(db: Db, gameId: string): Promise<DiscordStatus | null> {
  const hook = await db
    .selectFrom("discordHooks")
    .select(["carriesStory", "stoppedAt", "problem"])
    .where("gameId", "=", gameId)
    .executeTakeFirst();
  if (!hook) return null;
  const { carriesStory, stoppedAt, problem } = hook;
  return { carriesStory, isStopped: stoppedAt !== null, problem: problem ?? undefined };
}

/** Whether a message has yet to be tried, so that the status may be about to change. */
export async function isAnnouncing(db: Db, gameId: string): Promise<boolean> {
  const untried = await db
    .selectFrom("outbox")
    .select("id")
    .where("lane", "=", gameId)
    .where("status", "=", "pending")
    .where("attempts", "=", 0)
    .executeTakeFirst();
  return untried !== undefined;
}
