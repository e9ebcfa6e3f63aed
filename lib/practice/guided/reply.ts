import { gmOf } from "@/lib/game/loaded-game";
import { DONE } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { findGuide } from "@/lib/rulesets/registry";
import { writeTalk } from "@/lib/timeline/write-talk";
import { inTransaction, lockGame } from "@/lib/transaction/transact";
import { answerTurns } from "./answer-turns";
import { coachingFor, newcomersTurns } from "./coaching";
import { perform } from "./perform";
import { send, stageOf, type Story } from "./story";

const CANNOT_CHAT =
  "This is where a table jokes, plans and asks about the rules. The three of us are scripts, so we can’t chat. Your friends will.";

/** What the newcomer's command added, if it was words. */
export type Said = "story" | "talk" | null;

/**
 * Lets a guided story's scripted seats act, until the newcomer has a turn again or the book is
 * closed. It works from the game as it stands, so it is safe to repeat.
 */
export async function reply(outer: Services, gameId: string, said: Said): Promise<void> {
  await inTransaction(outer.db, async (db) => {
    const table = await lockGame(db, gameId);
    const guide = table && findGuide(table.game.ruleset);
    if (!table?.game.guide || !guide) return DONE;
    const log = await db
      .selectFrom("events")
      .select(["batch", "version", "event"])
      .where("gameId", "=", gameId)
      .orderBy("seq")
      .execute();
    const progress = table.game.guide;
    const story: Story = { services: { ...outer, db }, table, guide, progress, log };
    const wasPaused = table.scenes.some(({ pausedAt }) => pausedAt);

    progress.hasWritten ||= said === "story";
    if (said === "talk" && !progress.hasTalked) {
      progress.hasTalked = true;
      await send(story, gmOf(table), writeTalk, { channel: "talk", body: CANNOT_CHAT });
    }
    await playOn(story);
    const coaching = coachingFor(story, wasPaused);
    await db
      .updateTable("games")
      .set({
        guide: JSON.stringify({ ...progress, coaching }),
        reversibleBy: table.game.reversibleBy,
      })
      .where("id", "=", gameId)
      .execute();
    return DONE;
  });
}

async function playOn(story: Story): Promise<void> {
  const { table, guide, progress } = story;
  await answerTurns(story);
  while (table.game.phase === "play" && newcomersTurns(story).length === 0) {
    const beat = guide.beats[guide.beats.findIndex(({ name }) => name === progress.beat) + 1];
    if (!beat) throw new Error(`The last beat of “${table.game.title}” didn't end the story.`);
    progress.beat = beat.name;
    for (const step of beat.steps(stageOf(story))) await perform(story, step);
    progress.hasWritten = false;
    // The story has moved on from the newcomer's last move, even if only with posts.
    table.game.reversibleBy = null;
    await answerTurns(story);
  }
}
