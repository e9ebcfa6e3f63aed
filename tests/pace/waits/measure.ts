import type { Db } from "@/db/connection";
import { seededRandom, shuffled } from "@/lib/engine/random";
import { gameInPlay } from "@/tests/support/game";
import { testServices } from "@/tests/support/services";
import { contestedRoll } from "./contested-roll";
import type { Wait } from "./count";
import { characterChallenge, removal, removalWithOrders, type Scenario } from "./scripts";

export const SCENARIOS = { removal, removalWithOrders, characterChallenge, contestedRoll };

/** Far more deals than any script needs to find one that fits it. */
const DEALS_PER_TABLE = 10;

export interface Measure {
  /** The waits of each table that followed the script. */
  counts: number[];
  slowest: Wait[];
}

/** Plays a scenario at some tables, each with its own deal and its own order of visits. */
export async function measure(
  db: Db,
  scenario: Scenario & { newTable?: typeof gameInPlay },
  tables: number,
  firstSeed = 1,
): Promise<Measure> {
  const played: Wait[][] = [];
  for (let seed = firstSeed; played.length < tables; seed++) {
    if (seed >= firstSeed + tables * DEALS_PER_TABLE)
      throw new Error("Too few deals follow the script.");
    const services = testServices(db, {}, seed);
    const game = await (scenario.newTable ?? gameInPlay)(services);
    const order = shuffled([game.gm, game.ana, game.bo, game.cy], seededRandom(seed));
    const waits = await scenario(services, game, order);
    if (waits) played.push(waits);
  }
  return {
    counts: played.map((waits) => waits.length),
    slowest: played.reduce((a, b) => (b.length > a.length ? b : a)),
  };
}
