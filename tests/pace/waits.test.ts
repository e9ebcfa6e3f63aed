import { expect, test } from "vitest";
import { testDatabase } from "../support/database";
import { measure, SCENARIOS } from "./waits/measure";

const db = await testDatabase();

test.each([
  ["removal", 11, 1],
  ["removalWithOrders", 3, 3],
  ["characterChallenge", 2, 3],
] as const)("%s takes at most %i waits", async (name, most, tables) => {
  const { slowest } = await measure(db, SCENARIOS[name], tables);
  expect(slowest.length).toBeLessThanOrEqual(most);
  expect(slowest.at(-1)).toContainEqual(expect.stringMatching(/narrate$/));
});
