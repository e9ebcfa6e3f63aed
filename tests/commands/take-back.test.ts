import { expect, test } from "vitest";
import { takeBack } from "@/lib/commands/take-back";
import { replayGame } from "@/lib/games/log";
import { readTimeline } from "@/lib/timeline/page";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testWorld } from "../support/world";

const db = await testDatabase();
const world = testWorld(db);
const REFUSED = { code: "refused", message: expect.stringContaining("drew nothing") };

test("a move is taken back by appending to the log, and its words stay", async () => {
  const { gm, ana, table, waitsFor } = await gameInPlay(world);
  const before = await table();
  const waiting = await waitsFor();
  await gm.move("call-challenge", {}, "The door is swollen shut.");
  const { lastEvent } = (await table()).game;
  expect((await gm.sight()).canTakeBack).toBe(true);
  await gm.do(takeBack, {});

  const { game, ruleset, state } = await table();
  expect(state).toEqual(before.state);
  expect(await replayGame(db, game, ruleset)).toEqual(before.state);
  expect(game.lastEvent).toBe(lastEvent + 1);
  expect(await waitsFor()).toEqual(waiting);
  expect((await ana.reads()).slice(-2)).toEqual([
    "The door is swollen shut.",
    "Gil takes that move back.",
  ]);
  expect(await gm.try(takeBack, {})).toMatchObject(REFUSED);
});

test("the Challenge called after one was taken back gets a thread of its own", async () => {
  const { gm } = await gameInPlay(world);
  await gm.move("call-challenge", { task: "swim" });
  await gm.do(takeBack, {});
  await gm.move("call-challenge", { task: "climb" });
  const { blocks } = await readTimeline(db, await gm.reader(), "story");
  expect(blocks.slice(-2)).toMatchObject([
    { thread: { isClosed: true }, entries: [{ isTakenBack: true }, { isTakenBack: false }] },
    { thread: { isClosed: false }, entries: [{ isTakenBack: false }] },
  ]);
});

test("draw, look, take it back: refused", async () => {
  const { ana } = await gameInPlay(world);
  await ana.move("refresh");
  expect((await ana.sight()).canTakeBack).toBe(false);
  expect(await ana.try(takeBack, {})).toMatchObject(REFUSED);
});

test("only its own mover can take a move back, and only until somebody else moves", async () => {
  const { ana, bo } = await gameInPlay(world);
  await ana.move("define-scope", { scope: "Beekeeper" });
  expect(await bo.try(takeBack, {})).toMatchObject(REFUSED);
  expect((await ana.sight()).canTakeBack).toBe(true);
  await bo.move("define-scope", { scope: "Ferryman" });
  expect(await ana.try(takeBack, {})).toMatchObject(REFUSED);
});
