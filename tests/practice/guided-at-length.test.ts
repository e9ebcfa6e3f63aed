import { expect, test } from "vitest";
import { testDatabase } from "../support/database";
import { testServices } from "../support/services";
import { playAtRandom, storyOf } from "./guided-player";

const services = testServices(await testDatabase());

/** Plays the seeds from 1 up, and returns all that was written. */
async function everyStory(ruleset: string, runs: number) {
  const stories: string[] = [];
  for (let seed = 1; seed <= runs; seed++) {
    // Past the limit on guests for the hour.
    services.advance(3_600_000);
    const guest = await playAtRandom(services, ruleset, seed).catch((cause: unknown) => {
      throw new Error(`Seed ${seed} didn't reach the end.`, { cause });
    });
    stories.push(await storyOf(guest));
  }
  return stories.join("\n");
}

test("the story of curse the darkness ends, whatever the guest does", async () => {
  const written = await everyStory("curse", 200);
  const branches = [
    "It will not go.",
    "Your own shadow is riding along",
    "has bought a hundred yards. It",
    "the lamp is failing",
    "at full price",
    "who is not the one They came for",
    "Two small flames",
    "One small flame",
    "a near thing",
  ];
  expect(branches.filter((words) => !written.includes(words))).toEqual([]);
}, 1_800_000);

test("the story of Monsterhearts ends, whatever the guest does", async () => {
  const written = await everyStory("monsterhearts", 100);
  const branches = [
    "she lifts hers",
    "two people at the sink",
    "You watch her cut your cake",
    "You don’t fight her",
    "Have your secrets",
    "gone tall and blue",
  ];
  expect(branches.filter((words) => !written.includes(words))).toEqual([]);
}, 1_800_000);
