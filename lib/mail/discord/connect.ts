import { z } from "zod";
import { say } from "@/lib/engine/phrase";
import { changedSince, was } from "@/lib/platform/changed-since";
import { DONE, refuse } from "@/lib/platform/result";
import { command } from "@/lib/transaction/command";
import { addNotice } from "@/lib/transaction/entries";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { outboxRow } from "@/lib/transaction/outbox-row";
import { readDiscordStatus } from "./status";
import { webhookUrl } from "./transport";

const NOT_A_WEBHOOK = refuse(
  "invalid",
  "That is not a Discord webhook. Its address begins with https://discord.com/api/webhooks/.",
);

/**
 * Sets the game's webhook. The table always gets a notice, since players' posts may be sent there.
 */
export const connectDiscord = command({
  does: "connect the game to Discord",
  who: "gm",
  input: z.object({
    /** Empty to keep the current URL, which is secret and so can't be filled into the form. */
    url: z.string().trim().max(500, "can be at most 500 characters long"),
    carriesStory: z.boolean(),
    was,
  }),
  async run(tx, _me, input) {
    const { db, table } = tx;
    const { id: gameId, kind } = table.game;
    if (kind !== "real") return refuse("refused", "A practice table is announced nowhere.");
    const { carriesStory } = input;
    const url = webhookUrl(input.url);
    const present = await readDiscordStatus(db, gameId);
    const stale = changedSince<unknown>(
      // A new webhook always changes something, even if the rest stays the same.
      { was: input.was, present: present?.carriesStory ?? null, wanted: url ?? carriesStory },
      present
        ? `Discord is now connected, ${present.carriesStory ? "with" : "without"} the story’s text.`
        : "Discord has been disconnected.",
    );
    if (stale && (url || present)) return stale;
    if (url) {
      const hook = { url, carriesStory, stoppedAt: null, threadId: null, problem: null };
      await db
        .insertInto("discordHooks")
        .values({ gameId, ...hook })
        .onConflict((conflict) => conflict.column("gameId").doUpdateSet(hook))
        .execute();
    } else {
      if (input.url !== "" || !present || present.isStopped) return NOT_A_WEBHOOK;
      if (present.carriesStory === carriesStory) return DONE;
      await db
        .updateTable("discordHooks")
        .set({ carriesStory })
        .where("gameId", "=", gameId)
        .execute();
    }

    await restartAnnouncements(tx);
    addNotice(
      tx,
      carriesStory
        ? say`From now on, turns and the story’s public posts also appear in a Discord channel.`
        : say`From now on, turns are announced in a Discord channel, without any story text.`,
    );
    return DONE;
  },
});

/**
 * Discards announcements queued under the old settings, and announces the open turns to test the
 * webhook.
 */
async function restartAnnouncements({ db, table, added, now }: GameTransaction): Promise<void> {
  const gameId = table.game.id;
  await db
    .deleteFrom("outbox")
    .where("lane", "=", gameId)
    .where("status", "=", "pending")
    .execute();
  const turnIds = table.turns.map(({ id }) => id);
  added.outbox.push(outboxRow({ gameId }, { kind: "discord", turnIds, entryIds: [] }, now));
}

export const disconnectDiscord = command({
  does: "disconnect the game from Discord",
  who: "gm",
  input: z.looseObject({}),
  async run(tx) {
    const removed = await tx.db
      .deleteFrom("discordHooks")
      .where("gameId", "=", tx.table.game.id)
      .returning("gameId")
      .executeTakeFirst();
    if (removed) addNotice(tx, say`This game is no longer announced on Discord.`);
    return DONE;
  },
});
