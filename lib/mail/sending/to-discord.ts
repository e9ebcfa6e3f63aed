import { loadGame } from "@/lib/game/load-game";
import { DAY } from "@/lib/platform/time";
import { discordMessage } from "../discord/message";
import { readPublicStory } from "../discord/story";
import { turnPath } from "../letters/paths";
import { settle, type LeasedRow } from "../outbox/queue";
import { drop, tryLater, type DrainContext } from "./drain-context";

/** An announcement is not retried once it is this old, as it would be stale in a chat. */
const MAX_RETRY_AGE_MS = DAY;

/** Posts all of a game's due announcements to its webhook, in one message. */
export async function announceOnDiscord(
  drain: DrainContext,
  gameId: string,
  rows: LeasedRow[],
): Promise<void> {
  const { services, counts } = drain;
  const { db } = services;
  const hook = await db
    .selectFrom("discordHooks")
    .selectAll()
    .where("gameId", "=", gameId)
    .where("stoppedAt", "is", null)
    .executeTakeFirst();
  const table = hook && (await loadGame(db, gameId));
  if (!hook || !table) return drop(drain, rows, "The webhook was removed.");

  const news = rows.flatMap(({ intent }) => (intent.kind === "discord" ? [intent] : []));
  const turnIds = news.flatMap((intent) => intent.turnIds);
  const turns = table.turns.filter(
    ({ id, audience }) => turnIds.includes(id) && audience.includes("table"),
  );
  const entryIds = hook.carriesStory ? news.flatMap((intent) => intent.entryIds) : [];
  const entries = await readPublicStory(db, gameId, entryIds);
  if (turns.length + entries.length === 0) return drop(drain, rows, "There was nothing to tell.");

  const link = services.settings.origin + turnPath(gameId);
  const answer = await drain.discord(hook.url, discordMessage(table, turns, entries, link));
  const now = services.now();
  const isFresh = rows.some(
    ({ createdAt }) => now.getTime() - createdAt.getTime() < MAX_RETRY_AGE_MS,
  );
  if (answer.kind === "later" && isFresh) return tryLater(drain, rows, answer);
  if (answer.kind === "gone") {
    await db
      .updateTable("discordHooks")
      .set({ stoppedAt: now })
      .where("gameId", "=", gameId)
      .where("url", "=", hook.url)
      .execute();
  }
  const status = answer.kind === "posted" ? "sent" : "failed";
  await settle(db, rows, status, now, "problem" in answer ? answer.problem : null);
  counts[status] += rows.length;
}
