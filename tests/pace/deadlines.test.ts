import { beforeEach, expect, test } from "vitest";
import { loadGame } from "@/lib/game/load-game";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { processDeadlines } from "@/lib/pace/process-deadlines";
import { setPace } from "@/lib/pace/set-pace";
import { makeMove } from "@/lib/play/make-move";
import { createGame } from "@/lib/seats/create-game";
import { testDatabase } from "../support/database";
import { person } from "../support/game";
import { addUser, HOUR, must, testServices } from "../support/services";
import { awaitingAna, inRemoval, timedGame } from "./support";

const db = await testDatabase();
const services = () => testServices(db);
const AUTO = { autoDefault: true };

beforeEach(() => db.deleteFrom("games").execute());

test("a turn has 48 hours, and one reminder at half time", async () => {
  const game = await awaitingAna(services());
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
  const game = await awaitingAna(services());
  for (let day = 0; day < 5; day++) await game.wait(24);
  expect(await game.actedBy("default", game.ana)).toEqual([]);
  expect((await game.seatViewOf(game.bo)).turns).toMatchObject([{ isOverdue: true }]);
  expect(await game.owed(game.gm, "notice")).toMatchObject([{ subject: "a turn is overdue" }]);
  expect((await game.inbox(game.gm)).at(-1)).toContain("Time is up for Ana");
});

test("seats that are late with the same task share a sentence", async () => {
  const game = await inRemoval(services());
  for (let day = 0; day < 2; day++) await game.wait(24);
  expect(await game.owed(game.gm, "notice")).toMatchObject([{ subject: "3 turns are overdue" }]);
  const mail = (await game.inbox(game.gm)).at(-1);
  expect(mail?.match(/Time is up for .*? to declare/g)).toEqual([
    expect.stringMatching(/for \w+, \w+ and \w+ to/),
  ]);
});

test("with the option it is defaulted at its deadline, and all are told", async () => {
  const game = await awaitingAna(services(), AUTO);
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
  const game = await awaitingAna(services(), AUTO);
  await game.wait(47);
  await game.wait(11.9);
  expect(await game.actedBy("default", game.ana)).toEqual([]);
  await game.wait(0.1);
  expect(await game.actedBy("default", game.ana)).not.toEqual([]);
});

test("a submitted move beats a default that is due but not yet applied", async () => {
  const game = await awaitingAna(services(), AUTO);
  await game.wait(24);
  game.services.advance(30 * HOUR);
  await game.ana.move("play-card");
  await game.wait(0);
  expect(await game.actedBy("default", game.ana)).toEqual([]);
  expect(await game.isQuiet(game.ana)).toBe(false);
});

test("a move that comes after the default is refused, and changes nothing", async () => {
  const game = await awaitingAna(services(), AUTO);
  const move = await game.ana.offered("play-card");
  await game.wait(24);
  await game.wait(24);
  expect(await game.ana.try(makeMove, { move })).toMatchObject({ code: "refused" });
  expect(await game.isQuiet(game.ana)).toBe(true);
});

test("a spotlight returns to the GM without the option, and nobody goes quiet", async () => {
  const game = await timedGame(services());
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
  const game = await awaitingAna(services(), AUTO);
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
  const seat = must(await createGame(services(), userId, request, kind));
  const table = await loadGame(db, seat.gameId);
  expect(table).toMatchObject({ game: { wakeAt: null }, turns: [{ dueAt: null }] });
  const gm = person(services(), { ...seat, userId }, email);
  expect(await gm.try(setPace, { turnHours: 24 })).toMatchObject({ code: "refused" });
});

test("a reminder going out starts the grace period, and shows in nobody's poll", async () => {
  const game = await awaitingAna(services(), AUTO);
  await game.wait(0);
  game.services.advance(24 * HOUR);
  await processDeadlines(game.services, game.gameId);
  const queued = await game.table();
  expect(queued.turns).toMatchObject([{ remindAt: null, warnedAt: null }]);

  expect(await drainOutbox(game.services)).toMatchObject({ sent: 1 });
  const sent = await game.table();
  expect(sent.turns).toMatchObject([{ warnedAt: game.services.now() }]);
  expect(sent.game.pulses).toEqual(queued.game.pulses);
});
