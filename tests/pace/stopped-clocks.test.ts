import { beforeEach, expect, test } from "vitest";
import { comeBack, goAway, stopWaiting } from "@/lib/pace/presence";
import { nudge, takeDefault } from "@/lib/pace/turn-controls";
import { DONE } from "@/lib/platform/result";
import { pauseScene, resumeScene } from "@/lib/safety/pause";
import { transactUnseated } from "@/lib/transaction/transact";
import { testDatabase } from "../support/database";
import { testServices } from "../support/services";
import { awaitingAna, timedGame, type TimedGame } from "./support";

const db = await testDatabase();
const services = () => testServices(db);
const AUTO = { autoDefault: true };

beforeEach(() => db.deleteFrom("games").execute());

const pause = (game: TimedGame, how: typeof pauseScene) =>
  transactUnseated(game.services, game.gameId, async (tx) => {
    await how(tx, tx.table.scenes[0]!);
    return DONE;
  });

test("being away is shown, and gives back the time that was left", async () => {
  const game = await awaitingAna(services(), AUTO);
  await game.wait(40);
  const until = game.inHours(240);
  await game.ana.do(goAway, { until: until.toISOString() });
  const seen = await game.seatViewOf(game.bo);
  expect(seen.seats[1]).toMatchObject({ name: "Ana", awayUntil: until });
  expect(seen.turns).toMatchObject([{ dueAt: null, stopped: "away" }]);
  expect(await game.gm.try(nudge, { turnId: game.turn.id })).toMatchObject({ code: "refused" });

  await game.wait(240);
  expect(await game.turnsOf(game.ana)).toMatchObject([{ dueAt: game.inHours(8) }]);
  // The old warning is ten days stale, so a new one comes first, with its 12 hours.
  await game.wait(1);
  await game.wait(11);
  expect(await game.actedBy("default", game.ana)).toEqual([]);
  await game.wait(1);
  expect(await game.actedBy("default", game.ana)).not.toEqual([]);
});

test("a turn that arrives meanwhile starts stopped, and coming back starts it", async () => {
  const game = await timedGame(services());
  await game.passSpotlights(game.ana);
  await game.ana.do(goAway, { until: game.inHours(240).toISOString() });
  expect(await game.challenge(game.ana)).toMatchObject({ dueAt: null });
  await game.wait(100);
  await game.ana.do(comeBack, {});
  expect(await game.turnsOf(game.ana)).toMatchObject([{ dueAt: game.inHours(48) }]);
});

test("the spotlight of someone away is kept, and holds nobody up", async () => {
  const game = await timedGame(services());
  await game.ana.do(goAway, { until: game.inHours(240).toISOString() });
  await game.passSpotlights(game.bo, game.cy);
  expect(await game.waitsFor()).toEqual(["Ana: take the story on", "Gil: say what happens next"]);
});

test.each([
  ["2030-03-01T00:00:00Z", "That date has passed. Choose the day you return."],
  ["2030-07-01T00:00:00+02:00", "You can be away for at most 90 days at a time."],
  ["2030-02-30T00:00:00Z", "That isn't a real date. Choose the day you return."],
])("being away until %s is refused", async (until, message) => {
  const game = await timedGame(services());
  expect(await game.ana.try(goAway, { until })).toMatchObject({ message });
});

test("a paused scene stops its clocks and holds back even a quiet seat's default", async () => {
  const game = await timedGame(services(), AUTO);
  const turn = await game.challenge(game.ana);
  await game.wait(10);
  await pause(game, pauseScene);
  await game.gm.do(stopWaiting, { seatId: game.ana.seatId });
  await game.wait(100);
  expect((await game.seatViewOf(game.bo)).scenes).toMatchObject([{ isPaused: true }]);
  expect(await game.gm.try(takeDefault, { turnId: turn.id })).toMatchObject({ code: "refused" });
  expect(await game.actedBy("default", game.ana)).toEqual([]);

  await pause(game, resumeScene);
  expect(await game.turnsOf(game.bo)).toMatchObject([{ dueAt: game.inHours(38) }]);
  expect(await game.turnsOf(game.ana)).toEqual([]);
});

test("a clock with two reasons to stop waits for both", async () => {
  const game = await awaitingAna(services());
  await game.ana.do(goAway, { until: game.inHours(24).toISOString() });
  await pause(game, pauseScene);
  await game.wait(30);
  expect((await game.seatViewOf(game.ana)).turns).toMatchObject([{ stopped: "paused" }]);
  await pause(game, resumeScene);
  expect(await game.turnsOf(game.ana)).toMatchObject([{ dueAt: game.inHours(48) }]);
});
