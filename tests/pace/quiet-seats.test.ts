import { beforeEach, expect, test } from "vitest";
import { stopWaiting } from "@/lib/pace/presence";
import { makeMove } from "@/lib/play/make-move";
import { writePost } from "@/lib/timeline/write-post";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { testServices } from "../support/services";
import { awaitingAna, timedGame } from "./support";

const db = await testDatabase();
const services = () => testServices(db);
const AUTO = { autoDefault: true };

beforeEach(() => db.deleteFrom("games").execute());

test("one is left out of spotlights and Challenges until its player writes", async () => {
  const game = await awaitingAna(services());
  const { character } = (await game.ana.seatView()).me;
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
  const warned = await timedGame(services(), AUTO);
  await warned.wait(24);
  await warned.wait(24);
  expect(await warned.isQuiet(warned.ana)).toBe(true);

  const unwarned = await timedGame(warned.services, AUTO);
  await unwarned.wait(48);
  expect(await unwarned.waitsFor()).toEqual(["Gil: say what happens next"]);
  expect(await unwarned.isQuiet(unwarned.ana)).toBe(false);
});

test("someone who has written since the reminder is defaulted, but not quiet", async () => {
  const game = await awaitingAna(services(), AUTO);
  await game.wait(24);
  await game.wait(20);
  await game.ana.do(writeTalk, { channel: "talk", body: "Still thinking." });
  await game.wait(4);
  expect(await game.actedBy("default", game.ana)).not.toEqual([]);
  expect(await game.isQuiet(game.ana)).toBe(false);
});

test("a silent GM's lead passes to the players, and the GM is never quiet", async () => {
  const game = await timedGame(services(), AUTO);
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
    const game = await awaitingAna(services(), { autoDefault });
    for (let day = 0; day < 30; day++) await game.wait(24);
    const table = await game.table();
    expect(table.game.wakeAt).toBeNull();
    expect(table.turns).not.toEqual([]);
  },
);
