import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Guide } from "@/lib/engine/guide";
import { idFor } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { playScript } from "../play-script";
import { coachingFor } from "./coaching";
import { readGameRows, type GameRows } from "./game-rows";

// Playing an opening takes over a hundred queries. So it is played once, into a game that nobody
// sits at, and each newcomer gets a copy. That game is migrated and swept like any practice table.

/** The rows of a guided story at its first turn. */
export async function readOpening(
  services: Services,
  ruleset: string,
  guide: Guide,
): Promise<GameRows> {
  const gameId = idFor("opening", [ruleset, guide.edition]);
  const rows = await readGameRows(services.db, gameId);
  if (rows.games.length > 0) return rows;
  return services.db.transaction().execute(async (db) => {
    // Held to the end of the transaction, so another instance waits here and then finds the game.
    await sql`select pg_advisory_xact_lock(hashtext(${gameId}))`.execute(db);
    const made = await readGameRows(db, gameId);
    if (made.games.length > 0) return made;
    await playOpening({ ...services, db }, ruleset, guide, gameId);
    return readGameRows(db, gameId);
  });
}

async function playOpening(
  services: Services,
  ruleset: string,
  guide: Guide,
  gameId: string,
): Promise<void> {
  const { db } = services;
  // Commands need a caller, so make an account that is deleted before the commit.
  const userId = randomUUID();
  await db
    .insertInto("User")
    .values({ id: userId, email: `${userId}@opening.invalid` })
    .execute();
  const run = { ruleset, script: guide.opening, kind: "practice", userId, gameId } as const;
  const table = await playScript(services, run);
  await db.deleteFrom("outbox").where("gameId", "=", gameId).execute();
  await db.deleteFrom("User").where("id", "=", userId).execute();

  // The first scene is unread, so that the table opens at its start.
  const readMarks = JSON.stringify({ story: (table.scenes[0]?.position ?? 1) - 1 });
  await db.updateTable("members").set({ readMarks }).where("gameId", "=", gameId).execute();
  const progress = { beat: guide.beats[0]?.name ?? "", hasWritten: false, hasTalked: false };
  const story = { services, table, guide, progress, log: [] };
  const stored = JSON.stringify({ ...progress, coaching: coachingFor(story) });
  await db.updateTable("games").set({ guide: stored }).where("id", "=", gameId).execute();
}
