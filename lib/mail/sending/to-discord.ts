import type { Selectable } from "kysely";
import type { DiscordHooksTable } from "@/db/tables/mail";
import { loadGame } from "@/lib/game/load-game";
import { DAY } from "@/lib/platform/time";
import { shorten } from "@/lib/prose/text";
import { discordMessage } from "../discord/message";
import { whomToPing } from "../discord/pings";
import { readPublicStory } from "../discord/story";
import type { DiscordAnswer, DiscordMessage } from "../discord/transport";
import { turnPath } from "../letters/paths";
import { settle, type LeasedRow } from "../outbox/queue";
import { drop, tryLater, type DrainContext } from "./drain-context";

/** An announcement is not retried once it is this old, as it would be stale in a chat. */
const MAX_RETRY_AGE_MS = DAY;
const MAX_THREAD_NAME = 100;

type Hook = Selectable<DiscordHooksTable>;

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
  // Someone who gave themselves a turn is already looking at it.
  const unseen = turns.filter(({ id, seatId }) =>
    news.some(({ turnIds, bySeatId }) => turnIds.includes(id) && bySeatId !== seatId),
  );
  const pings = await whomToPing(db, table, unseen, services.now());
  const content = discordMessage(table, turns, entries, link, pings);
  const { answer, threadId } = await post(drain, hook, { content, pings }, table.game.title);
  const now = services.now();
  const isFresh = rows.some(
    ({ createdAt }) => now.getTime() - createdAt.getTime() < MAX_RETRY_AGE_MS,
  );
  if (answer.kind === "later" && isFresh) return tryLater(drain, rows, answer);
  const problem = "problem" in answer ? answer.problem : null;
  const isGone = answer.kind === "gone";
  if (isGone || problem !== hook.problem || threadId !== hook.threadId) {
    await db
      .updateTable("discordHooks")
      .set({ stoppedAt: isGone ? now : null, problem, threadId })
      .where("gameId", "=", gameId)
      .where("url", "=", hook.url)
      .execute();
  }
  const status = answer.kind === "posted" ? "sent" : "failed";
  await settle(db, rows, status, now, problem);
  counts[status] += rows.length;
}

/** In a forum channel, opens a post for the game the first time, or if that post was deleted. */
async function post(
  { discord }: DrainContext,
  { url, threadId }: Hook,
  message: DiscordMessage,
  title: string,
): Promise<{ answer: DiscordAnswer; threadId: string | null }> {
  const answer = await discord(url, threadId ? { ...message, thread: { id: threadId } } : message);
  const gmChoseThread = url.includes("thread_id=");
  if (answer.kind !== "rejected" || !answer.needsThread || gmChoseThread)
    return { answer, threadId };
  const name = shorten(title, MAX_THREAD_NAME);
  const opened = await discord(url, { ...message, thread: { name } });
  return { answer: opened, threadId: (opened.kind === "posted" && opened.channelId) || null };
}
