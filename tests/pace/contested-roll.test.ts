import { expect, test } from "vitest";
import { testDatabase } from "../support/database";
import { measure, SCENARIOS } from "./waits/measure";

const db = await testDatabase();

test("a contested roll takes at most 3 waits through the real commands", async () => {
  const { slowest } = await measure(db, SCENARIOS.contestedRoll, 2);
  expect(slowest.length).toBeLessThanOrEqual(3);
  expect(slowest[0]).toContain("Bo: strings");
});
