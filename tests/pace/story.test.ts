import { expect, test } from "vitest";
import { testDatabase } from "../support/database";
import { playStory, type Story } from "./waits/story";
import { storyFigures } from "./waits/story-figures";

const db = await testDatabase();

test("a story on the defaults fills its Banks in one wait, and meets its first danger in the fourth", async () => {
  const { waits, firstRemoval } = await playStory(db, 1);
  const times = (wait: number, step: string) => waits[wait - 1]?.filter((it) => it === step).length;
  expect(times(3, "Ana: attempt")).toBeGreaterThanOrEqual(3);
  expect([times(4, "Gil: danger"), firstRemoval]).toEqual([1, 4]);
  expect(waits.flat()).toContain("Gil: claims");
});

test("the figures are the median, the 90th percentile by rank, and the share with a loss", () => {
  const stories = [10, 1, 9, 2, 8, 3, 7, 4, 6, 5].map((length): Story => ({
    waits: Array(length).fill([]),
    firstRemoval: length > 8 ? 6 : 4,
    firstOutcome: 7,
    removals: 2,
    losesCharacter: length <= 3,
  }));
  expect(storyFigures(stories)).toMatchObject({
    story: 5.5,
    storyP90: 9,
    firstRemoval: 4,
    firstRemovalP90: 6,
    lossShare: 0.3,
  });
});
