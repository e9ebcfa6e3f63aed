import { beforeEach, describe, expect, test } from "vitest";
import { pauseScene, resumeScene } from "@/lib/commands/change/pause";
import { createGame } from "@/lib/commands/create-game";
import { makeMove } from "@/lib/commands/make-move";
import { extendTurn, nudge, setPace, takeDefault } from "@/lib/commands/pace";
import { comeBack, goAway } from "@/lib/commands/presence";
import { stopWaiting } from "@/lib/commands/seats";
import { transactUnseated } from "@/lib/commands/transact";
import { writePost, writeTalk } from "@/lib/commands/write-post";
import { loadTable } from "@/lib/games/load-table";
import { DONE } from "@/lib/result";
import { awaitingAna, timedGame, type TimedGame } from "../jobs/support";
import { testDatabase } from "../support/database";
import { person } from "../support/game";
import { addUser, HOUR, must, testWorld } from "../support/world";

const db = await testDatabase();
const world = () => testWorld(db);
const AUTO = { autoDefault: true };

beforeEach(() => db.deleteFrom("games").execute());

describe("deadlines", () => {
  test("a turn has 48 hours, and one reminder at half time", async () => {
    const game = await awaitingAna(world());
    expect(game.turn.dueAt).toEqual(game.inHours(48));
    await game.wait(23.9);
    expect(await game.owed(game.ana, "reminder")).toEqual([]);
    await game.wait(0.1);
    await game.wait(1);
    expect(await game.owed(game.ana, "reminder")).toEqual([
      { kind: "reminder", turnId: game.turn.id, isNudge: false },
    ]);
  });

  test("without the option an overdue turn waits, and the GM is told once", async () => {
    const game = await awaitingAna(world());
    for (let day = 0; day < 5; day++) await game.wait(24);
    expect(await game.actedBy("default", game.ana)).toEqual([]);
    expect((await game.sightOf(game.bo)).turns).toMatchObject([{ isOverdue: true }]);
    expect(await game.owed(game.gm, "notice")).toMatchObject([{ subject: "a turn is overdue" }]);
    expect((await game.inbox(game.gm)).at(-1)).toContain("Time is up for Ana");
  });

  test("with the option it is defaulted at its deadline, and all are told", async () => {
    const game = await awaitingAna(world(), AUTO);
    await game.wait(24);
    await game.wait(23.9);
    expect(await game.actedBy("default", game.ana)).toEqual([]);
    await game.wait(0.1);
    expect(await game.waitsFor()).not.toContainEqual(expect.stringMatching(/^Ana/));
    expect(await game.bo.reads()).toContainEqual(
      expect.stringMatching(/^Time ran out, so Vigil takes the safe default for Ana’s turn to /),
    );
    expect(await game.owed(game.ana, "notice")).toMatchObject([
      { subject: "a safe default was taken for you" },
    ]);
    expect((await game.inbox(game.ana)).at(-1)).toContain("Your seat is quiet");
  });

  test("a late reminder puts the default off until 12 hours after it", async () => {
    const game = await awaitingAna(world(), AUTO);
    await game.wait(47);
    await game.wait(11.9);
    expect(await game.actedBy("default", game.ana)).toEqual([]);
    await game.wait(0.1);
    expect(await game.actedBy("default", game.ana)).not.toEqual([]);
  });

  test("a submitted move beats a default that is due but not yet applied", async () => {
    const game = await awaitingAna(world(), AUTO);
    await game.wait(24);
    game.world.advance(30 * HOUR);
    await game.ana.move("play-card");
    await game.wait(0);
    expect(await game.actedBy("default", game.ana)).toEqual([]);
    expect(await game.isQuiet(game.ana)).toBe(false);
  });

  test("a move that comes after the default is refused, and changes nothing", async () => {
    const game = await awaitingAna(world(), AUTO);
    const move = await game.ana.offered("play-card");
    await game.wait(24);
    await game.wait(24);
    expect(await game.ana.try(makeMove, { move })).toMatchObject({ code: "refused" });
    expect(await game.isQuiet(game.ana)).toBe(true);
  });

  test("a spotlight returns to the GM without the option, and nobody goes quiet", async () => {
    const game = await timedGame(world());
    await game.passSpotlights(game.cy);
    await game.wait(24);
    await game.wait(24);
    expect(await game.waitsFor()).toEqual(["Gil: say what happens next"]);
    expect(await game.gm.reads()).toContain(
      "Time ran out, and the spotlight moves on from Ana and Bo.",
    );
    expect(await game.isQuiet(game.ana)).toBe(false);
  });

  test("a new pace restarts the open turns, and none lifts their deadlines", async () => {
    const game = await awaitingAna(world(), AUTO);
    await game.wait(30);
    await game.gm.do(setPace, { turnHours: 12, autoDefault: true });
    expect(await game.turnsOf(game.ana)).toMatchObject([
      { dueAt: game.inHours(12), remindAt: game.inHours(6), warnedAt: null },
    ]);
    await game.gm.do(setPace, { turnHours: null, autoDefault: true });
    await game.wait(200);
    expect(await game.turnsOf(game.ana)).toMatchObject([{ id: game.turn.id, dueAt: null }]);
    await game.gm.do(setPace, { turnHours: 72 });
    expect(await game.turnsOf(game.ana)).toMatchObject([{ dueAt: game.inHours(72) }]);
  });

  test.each(["practice", "sample"] as const)("a %s game has no deadlines", async (kind) => {
    const { id: userId, email } = await addUser(db, "Gil");
    const request = { ruleset: "curse", title: "A trial", name: "Gil", turnHours: 48 };
    const seat = must(await createGame(world(), userId, request, kind));
    const table = await loadTable(db, seat.gameId);
    expect(table).toMatchObject({ game: { wakeAt: null }, turns: [{ dueAt: null }] });
    const gm = person(world(), { ...seat, userId }, email);
    expect(await gm.try(setPace, { turnHours: 24 })).toMatchObject({ code: "refused" });
  });
});

describe("the GM's controls", () => {
  test("they are the GM's alone", async () => {
    const game = await awaitingAna(world());
    for (const command of [nudge, extendTurn, takeDefault]) {
      expect(await game.bo.try(command, { turnId: game.turn.id })).toMatchObject({
        code: "forbidden",
      });
    }
    expect(await game.bo.try(setPace, { turnHours: 1 })).toMatchObject({ code: "forbidden" });
    expect((await game.sightOf(game.bo)).turns[0]?.controls).toBeUndefined();
  });

  test("someone can be nudged once in 12 hours, however many turns they have", async () => {
    const game = await timedGame(world());
    await game.challenge(game.ana);
    const [first, second] = await game.turnsOf(game.ana);
    await game.gm.do(nudge, { turnId: first!.id });
    expect(await game.gm.try(nudge, { turnId: second!.id })).toMatchObject({
      message: "Ana has been nudged already. You can nudge someone once in 12 hours.",
    });
    await game.wait(12);
    await game.gm.do(nudge, { turnId: second!.id });
    expect(await game.owed(game.ana, "reminder")).toMatchObject([
      { isNudge: true },
      { isNudge: true },
    ]);
  });

  test("more time adds to what is left, or counts from now, and owes a new reminder", async () => {
    const game = await awaitingAna(world());
    await game.gm.do(extendTurn, { turnId: game.turn.id, hours: 12 });
    expect(await game.turnsOf(game.ana)).toMatchObject([{ dueAt: game.inHours(60) }]);
    await game.wait(100);
    await game.gm.do(extendTurn, { turnId: game.turn.id });
    expect(await game.turnsOf(game.ana)).toMatchObject([
      { dueAt: game.inHours(48), warnedAt: null },
    ]);
    await game.wait(24);
    expect(await game.owed(game.ana, "reminder")).toHaveLength(2);
  });

  test.each([
    [10, false],
    [48, true],
  ])("a default taken by hand after %i hours: quiet is %s", async (hours, isQuiet) => {
    const game = await awaitingAna(world());
    await game.wait(hours);
    expect((await game.sightOf(game.gm)).turns[0]?.controls?.wouldQuiet).toBe(isQuiet);
    await game.gm.do(takeDefault, { turnId: game.turn.id });
    expect(await game.isQuiet(game.ana)).toBe(isQuiet);
    expect(await game.bo.reads()).toContainEqual(
      expect.stringMatching(/^Gil takes the safe default for Ana’s turn/),
    );
    expect(await game.gm.try(takeDefault, { turnId: game.turn.id })).toMatchObject({
      message: "That turn is already over.",
    });
  });

  test("a turn that is hidden from the GM seems to be over, and is never reported", async () => {
    const game = await awaitingAna(world());
    await db
      .updateTable("turns")
      .set({ audience: ["players"] })
      .where("id", "=", game.turn.id)
      .execute();
    for (const command of [nudge, extendTurn, takeDefault]) {
      expect(await game.gm.try(command, { turnId: game.turn.id })).toMatchObject({
        message: "That turn is already over.",
      });
    }
    await game.wait(48);
    expect(await game.owed(game.gm, "notice")).toEqual([]);
  });
});

describe("quiet seats", () => {
  test("one is left out of spotlights and Challenges until its player writes", async () => {
    const game = await awaitingAna(world());
    const { character } = (await game.ana.sight()).me;
    await game.gm.do(stopWaiting, { seatId: game.ana.seatId });
    await game.gm.do(writePost, { body: "The door holds." });
    expect(await game.turnsOf(game.ana)).toEqual([]);
    const move = await game.gm.offered("call-challenge", { character });
    expect(await game.gm.try(makeMove, { move })).toMatchObject({ code: "refused" });

    await game.ana.do(writeTalk, { channel: "talk", body: "Sorry, flu." });
    expect(await game.bo.reads()).toContain("Ana is back.");
    await game.gm.do(writePost, { body: "Then it gives." });
    expect(await game.waitsFor()).toContain("Ana: take the story on");
  });

  test("a missed spotlight makes a seat quiet only after a fair warning", async () => {
    const warned = await timedGame(world(), AUTO);
    await warned.wait(24);
    await warned.wait(24);
    expect(await warned.isQuiet(warned.ana)).toBe(true);

    const unwarned = await timedGame(warned.world, AUTO);
    await unwarned.wait(48);
    expect(await unwarned.waitsFor()).toEqual(["Gil: say what happens next"]);
    expect(await unwarned.isQuiet(unwarned.ana)).toBe(false);
  });

  test("someone who has written since the reminder is defaulted, but not quiet", async () => {
    const game = await awaitingAna(world(), AUTO);
    await game.wait(24);
    await game.wait(20);
    await game.ana.do(writeTalk, { channel: "talk", body: "Still thinking." });
    await game.wait(4);
    expect(await game.actedBy("default", game.ana)).not.toEqual([]);
    expect(await game.isQuiet(game.ana)).toBe(false);
  });

  test("a silent GM's lead passes to the players, and the GM is never quiet", async () => {
    const game = await timedGame(world(), AUTO);
    await game.passSpotlights(game.ana, game.bo, game.cy);
    await game.wait(24);
    await game.wait(24);
    expect(await game.waitsFor()).toEqual(
      ["Ana", "Bo", "Cy"].map((name) => `${name}: take the story on`),
    );
    expect(await game.isQuiet(game.gm)).toBe(false);
  });

  test.each([true, false])(
    "a game that all abandon comes to rest (option: %s)",
    async (autoDefault) => {
      const game = await awaitingAna(world(), { autoDefault });
      for (let day = 0; day < 30; day++) await game.wait(24);
      const table = await game.table();
      expect(table.game.wakeAt).toBeNull();
      expect(table.turns).not.toEqual([]);
    },
  );
});

describe("stopped clocks", () => {
  const pause = (game: TimedGame, how: typeof pauseScene) =>
    transactUnseated(game.world, game.gameId, async (change) => {
      await how(change, change.table.scenes[0]!);
      return DONE;
    });

  test("being away is shown, and gives back the time that was left", async () => {
    const game = await awaitingAna(world(), AUTO);
    await game.wait(40);
    const until = game.inHours(240);
    await game.ana.do(goAway, { until: until.toISOString() });
    const seen = await game.sightOf(game.bo);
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
    const game = await timedGame(world());
    await game.passSpotlights(game.ana);
    await game.ana.do(goAway, { until: game.inHours(240).toISOString() });
    expect(await game.challenge(game.ana)).toMatchObject({ dueAt: null });
    await game.wait(100);
    await game.ana.do(comeBack, {});
    expect(await game.turnsOf(game.ana)).toMatchObject([{ dueAt: game.inHours(48) }]);
  });

  test("the spotlight of someone away is kept, and holds nobody up", async () => {
    const game = await timedGame(world());
    await game.ana.do(goAway, { until: game.inHours(240).toISOString() });
    await game.passSpotlights(game.bo, game.cy);
    expect(await game.waitsFor()).toEqual(["Ana: take the story on", "Gil: say what happens next"]);
  });

  test.each([
    ["2030-03-01T00:00:00Z", "That date has passed. Choose the day you return."],
    ["2030-07-01T00:00:00+02:00", "You can be away for at most 90 days at a time."],
    ["2030-02-30T00:00:00Z", "That isn't a real date. Choose the day you return."],
  ])("being away until %s is refused", async (until, message) => {
    const game = await timedGame(world());
    expect(await game.ana.try(goAway, { until })).toMatchObject({ message });
  });

  test("a paused scene stops its clocks and holds back even a quiet seat's default", async () => {
    const game = await timedGame(world(), AUTO);
    const turn = await game.challenge(game.ana);
    await game.wait(10);
    await pause(game, pauseScene);
    await game.gm.do(stopWaiting, { seatId: game.ana.seatId });
    await game.wait(100);
    expect((await game.sightOf(game.bo)).scenes).toMatchObject([{ isPaused: true }]);
    expect(await game.gm.try(takeDefault, { turnId: turn.id })).toMatchObject({ code: "refused" });
    expect(await game.actedBy("default", game.ana)).toEqual([]);

    await pause(game, resumeScene);
    expect(await game.turnsOf(game.bo)).toMatchObject([{ dueAt: game.inHours(38) }]);
    expect(await game.turnsOf(game.ana)).toEqual([]);
  });

  test("a clock with two reasons to stop waits for both", async () => {
    const game = await awaitingAna(world());
    await game.ana.do(goAway, { until: game.inHours(24).toISOString() });
    await pause(game, pauseScene);
    await game.wait(30);
    expect((await game.sightOf(game.ana)).turns).toMatchObject([{ stopped: "paused" }]);
    await pause(game, resumeScene);
    expect(await game.turnsOf(game.ana)).toMatchObject([{ dueAt: game.inHours(48) }]);
  });
});
