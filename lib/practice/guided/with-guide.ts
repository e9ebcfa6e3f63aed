import { writeRemembrance } from "@/lib/awards/remember";
import type { LoadedGame } from "@/lib/game/loaded-game";
import { GUEST_TEXT_MB } from "@/lib/platform/guest";
import { withinLimit } from "@/lib/platform/rate-limit";
import { refuse } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { writePost } from "@/lib/timeline/write-post";
import { writeTalk } from "@/lib/timeline/write-talk";
import type { Command } from "@/lib/transaction/command";
import { reply, type Said } from "./reply";

/** A guided story takes about fifteen. */
export const GUEST_COMMANDS_A_DAY = 200;

const SAYS = new Map<unknown, Said>([
  [writePost, "story"],
  [writeRemembrance, "story"],
  [writeTalk, "talk"],
]);

/** Wraps a command, so that in a guided story the scripted seats have replied when it returns. */
export function withGuide<Input, Value>(
  command: Command<Input, Value>,
  isGuest: boolean,
): Command<Input, Value> {
  return async (services, caller, request, onStored) => {
    const limit = { key: `guest:${caller.userId}`, most: GUEST_COMMANDS_A_DAY, seconds: 86_400 };
    if (isGuest && !(await withinLimit(services.db, limit, services.now()))) {
      const says = `A guest can write ${limit.most} times a day. Sign in to keep playing.`;
      return refuse("rate-limited", says);
    }
    let stored = null as LoadedGame | null;
    const settings = isGuest ? { ...services.settings, textMb: GUEST_TEXT_MB } : services.settings;
    const result = await command({ ...services, settings }, caller, request, (table) => {
      stored = table;
      onStored?.(table);
    });
    if (!result.ok) return result;
    // `stored` is unset after the X-card, and after a repeated request. A repeat gets a reply too,
    // in case the first one failed.
    const isGuided = stored ? stored.game.guide !== null : await hasGuide(services, caller.gameId);
    if (isGuided) await reply(services, caller.gameId, SAYS.get(command) ?? null);
    return result;
  };
}

async function hasGuide({ db }: Services, gameId: string): Promise<boolean> {
  const game = db.selectFrom("games").select("guide").where("id", "=", gameId);
  return Boolean((await game.executeTakeFirst())?.guide);
}
