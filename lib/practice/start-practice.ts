import { loadGame } from "@/lib/game/load-game";
import { seatOf, type LoadedGame } from "@/lib/game/loaded-game";
import { refusalIfSiteFull } from "@/lib/limits/storage";
import { withinLimit } from "@/lib/platform/rate-limit";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { idFor } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { findScripts } from "@/lib/rulesets/registry";
import { inTransaction } from "@/lib/transaction/transact";
import { playScript } from "./play-script";

export const MAX_PRACTICE_TABLES = 3;
const STARTS_AN_HOUR = 20;

/**
 * Starts a game in mid-story at which one person holds every seat, and picks a seat whose turn it
 * is. If they are at their limit of practice tables, the one played longest ago is deleted.
 */
export async function startPractice(
  services: Services,
  userId: string,
  ruleset: string,
  /** Makes a retry safe: the same key gives the same table. */
  key?: string,
): Promise<Result<{ gameId: string; seatId: string }>> {
  const script = findScripts(ruleset)?.practice;
  if (!script) return refuse("invalid", "Vigil has no practice table for that game.");
  const limit = { key: `practice:${userId}`, most: STARTS_AN_HOUR, seconds: 3600 };
  if (!(await withinLimit(services.db, limit, services.now()))) {
    const says = `You can start ${STARTS_AN_HOUR} practice tables an hour. Try again later.`;
    return refuse("rate-limited", says);
  }

  return inTransaction(services.db, async (db) => {
    // Lock the account, or two starts at once could both pass the limit.
    await db.selectFrom("User").select("id").where("id", "=", userId).forNoKeyUpdate().execute();
    const inside = { ...services, db };
    const gameId = idFor(key, ["practice", userId, ruleset]);
    const earlier = key ? await loadGame(db, gameId) : null;
    const seat = earlier && seatOf(earlier, userId);
    if (seat) return ok({ gameId, seatId: seat.id });
    await deleteOldestTables(inside, userId);
    const full = await refusalIfSiteFull(inside, "start a practice table");
    if (full) return full;
    const table = await playScript(inside, { ruleset, script, kind: "practice", userId, gameId });
    return ok({ gameId, seatId: await sitWhereAwaited(inside, table) });
  });
}

async function deleteOldestTables({ db }: Services, userId: string): Promise<void> {
  const stale = db
    .selectFrom("games")
    .select("id")
    .where("kind", "=", "practice")
    .where("guide", "is", null)
    .where("id", "in", db.selectFrom("members").select("gameId").where("userId", "=", userId))
    .orderBy("playedAt", "desc")
    .offset(MAX_PRACTICE_TABLES - 1);
  await db.deleteFrom("games").where("id", "in", stale).execute();
}

/** Prefers a player's seat, which shows a newcomer more of the game than the GM's. */
async function sitWhereAwaited({ db }: Services, { seats, turns }: LoadedGame): Promise<string> {
  const awaited = seats.filter(({ id }) => turns.some(({ seatId }) => seatId === id));
  const seat = awaited.find(({ role }) => role === "player") ?? awaited[0];
  if (!seat) throw new Error("A practice table must be waiting for someone.");
  const others = seats.filter((other) => other !== seat).map(({ member }) => member.id);
  const pickedAt = new Date(seat.member.pickedAt.getTime() - 1);
  await db.updateTable("members").set({ pickedAt }).where("id", "in", others).execute();
  return seat.id;
}
