import { expect, test } from "vitest";
import { testDatabase } from "../support/database";
import { measure, SCENARIOS } from "./waits/measure";

const db = await testDatabase();

// `waits` is the figure in the README and docs/pace.md, which is for the slowest of 30 tables.
// Playing all 30 takes too long, so these are a few that include a slowest one.
test.each([
  { name: "removal", waits: 10, tables: 1, firstSeed: 1 },
  { name: "removalWithOrders", waits: 3, tables: 3, firstSeed: 20 },
  { name: "characterChallenge", waits: 2, tables: 3, firstSeed: 1 },
] as const)(
  "$name takes $waits waits at its slowest",
  async ({ name, waits, tables, firstSeed }) => {
    const { slowest } = await measure(db, SCENARIOS[name], tables, firstSeed);
    expect(slowest).toHaveLength(waits);
    expect(slowest.at(-1)).toContainEqual(expect.stringMatching(/narrate$/));
  },
);
