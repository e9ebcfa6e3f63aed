import type { Db } from "@/db/connection";
import { publicReader } from "@/lib/game/audience";
import { loadGame } from "@/lib/game/load-game";
import { DAY } from "@/lib/platform/time";
import { selectEntries, toEntry, type TimelineEntry } from "@/lib/timeline/entries";
import { discordMessage } from "../discord/message";
import { turnPath } from "../letters/paths";
import { IS_PASSAGE } from "../letters/recap";
import { settle, type Claimed } from "../outbox/queue";
import { drop, tryLater, type Round } from "./round";

const MOST_ENTRIES = 30;
/** Chat is no place for old news. */
const PATIENCE_MS = DAY;

/** Tells a game's webhook, in one message, all the public news that is due to it. */
export async function announceOnDiscord(
  round: Round,
  gameId: string,
  rows: Claimed[],
): Promise<void> {
  const { services, tally } = round;
  const { db } = services;
  const hook = await db
    .selectFrom("discordHooks")
    .selectAll()
    .where("gameId", "=", gameId)
    .where("stoppedAt", "is", null)
    .executeTakeFirst();
  const table = hook && (await loadGame(db, gameId));
  if (!hook || !table) return drop(round, rows, "The webhook was removed.");

  const news = rows.flatMap(({ intent }) => (intent.kind === "discord" ? [intent] : []));
  const turnIds = news.flatMap((intent) => intent.turnIds);
  const turns = table.turns.filter(
    ({ id, audience }) => turnIds.includes(id) && audience.includes("table"),
  );
  const entryIds = hook.carriesStory ? news.flatMap((intent) => intent.entryIds) : [];
  const entries = await readStory(db, gameId, entryIds);
  if (turns.length + entries.length === 0) return drop(round, rows, "There was nothing to tell.");

  const link = services.settings.origin + turnPath(gameId);
  const answer = await round.discord(hook.url, discordMessage(table, turns, entries, link));
  const now = services.now();
  const isFresh = rows.some(({ createdAt }) => now.getTime() - createdAt.getTime() < PATIENCE_MS);
  if (answer.kind === "later" && isFresh) return tryLater(round, rows, answer);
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
  tally[status] += rows.length;
}

/** The posts and outcomes among these entries, as a stranger may read them. */
async function readStory(db: Db, gameId: string, ids: string[]): Promise<TimelineEntry[]> {
  if (ids.length === 0) return [];
  const reader = publicReader(gameId);
  const rows = await selectEntries(db, reader)
    .select(IS_PASSAGE.as("isPassage"))
    .where("entries.id", "in", ids)
    .where("entries.takenBack", "=", false)
    .orderBy("entries.seq", "desc")
    .limit(MOST_ENTRIES)
    .execute();
  const leadsPassage = (at: number): boolean =>
    Boolean(rows[at - 1]?.isPassage && !rows[at - 1]?.post?.removed);
  return rows
    .map((row) => toEntry(row, reader))
    .filter(
      ({ fact }, at) =>
        leadsPassage(at) || (fact?.weight !== "mechanic" && fact?.weight !== "notice"),
    )
    .filter(({ post }) => !post?.removed)
    .reverse();
}
