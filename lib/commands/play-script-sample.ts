import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { loadTable } from "@/lib/games/load-table";
import type { Table } from "@/lib/games/table";
import type { World } from "@/lib/games/world";
import { findScripts } from "@/lib/rulesets/registry";
import { playScript } from "./play-script";

/** A ruleset's finished sample game, which is played the first time that anyone asks for it. */
export async function ensureSample(world: World, ruleset: string): Promise<Table | null> {
  const script = findScripts(ruleset)?.sample;
  if (!script) return null;
  const gameId =
    (await findSample(world.db, ruleset)) ??
    (await world.db.transaction().execute(async (db) => {
      // Held to the end of the transaction, so another instance waits here and then finds it.
      await sql`select pg_advisory_xact_lock(hashtext(${`sample:${ruleset}`}))`.execute(db);
      const made = await findSample(db, ruleset);
      if (made) return made;

      // Commands need a caller. This one never outlives the transaction.
      const userId = randomUUID();
      await db
        .insertInto("User")
        .values({ id: userId, email: `${userId}@sample.invalid` })
        .execute();
      const table = await playScript({ ...world, db }, { ruleset, script, kind: "sample", userId });
      await db.deleteFrom("outbox").where("gameId", "=", table.game.id).execute();
      await db.deleteFrom("User").where("id", "=", userId).execute();
      return table.game.id;
    }));
  return loadTable(world.db, gameId);
}

async function findSample(db: Db, ruleset: string): Promise<string | undefined> {
  const game = await db
    .selectFrom("games")
    .select("id")
    .where("kind", "=", "sample")
    .where("ruleset", "=", ruleset)
    .executeTakeFirst();
  return game?.id;
}
