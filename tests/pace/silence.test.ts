import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { rulesets } from "@/lib/rulesets/registry";
import { playGame } from "@/scripts/simulator/play";
import { testDatabase } from "../support/database";
import { testServices } from "../support/services";
import { playSilentGame } from "./silent-game";

const db = await testDatabase();

/** One for each way of taking defaults. `SILENT_GAMES=100 npx vitest run silence` plays more. */
const GAMES = Number(process.env.SILENT_GAMES ?? 2);
const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

test.each(seeds(GAMES))("game %i reaches its goal although a player falls silent", async (seed) => {
  await db.deleteFrom("games").execute();
  const { gameId, silent, fellSilent, ending } = await playSilentGame(
    testServices(db, {}, seed),
    seed,
  );
  expect({ fellSilent, ending }).toEqual({ fellSilent: true, ending: "achieved" });
  const others = await db
    .selectFrom("events")
    .select("seatId")
    .where("gameId", "=", gameId)
    .where("actedBy", "=", "default")
    .where("seatId", "!=", silent.seatId)
    .execute();
  expect(others).toEqual([]);
});

test.each(rulesets)(
  "in the engine, $id always ends although only defaults answer for one player",
  { timeout: 0 },
  (ruleset) => {
    for (const seed of seeds(GAMES * 3)) {
      const random = seededRandom(seed);
      const players = 2 + random.below(4);
      const [number, from] = [1 + random.below(players), random.below(100)];
      const { record, failure } = playGame(ruleset, seed, {
        players,
        absent: (seat, moves) => seat.number === number && moves >= from,
      });
      expect(failure, `seed ${seed}`).toBeUndefined();
      expect(ruleset.phase(record.state)).toBe("over");
    }
  },
);
