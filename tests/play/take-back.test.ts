import { expect, test } from "vitest";
import { replayGame } from "@/lib/game/event-log";
import { takeBack } from "@/lib/play/take-back";
import { readTimeline } from "@/lib/timeline/page";
import { CHECKPOINT_EVERY } from "@/lib/transaction/store";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const REFUSED = { code: "refused", message: expect.stringContaining("drew nothing") };

test("a move is taken back by appending to the log, and its words stay", async () => {
  const { gm, ana, table, waitsFor } = await gameInPlay(services);
  const before = await table();
  const waiting = await waitsFor();
  await gm.move("call-challenge", {}, "The door is swollen shut.");
  const { lastEvent } = (await table()).game;
  expect((await gm.seatView()).canTakeBack).toBe(true);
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
  const { gm } = await gameInPlay(services);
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
  const { ana } = await gameInPlay(services);
  await ana.move("refresh");
  expect((await ana.seatView()).canTakeBack).toBe(false);
  expect(await ana.try(takeBack, {})).toMatchObject(REFUSED);
});

test("only its own mover can take a move back, and only until somebody else moves", async () => {
  const { ana, bo } = await gameInPlay(services);
  await ana.move("define-scope", { scope: "Beekeeper" });
  expect(await bo.try(takeBack, {})).toMatchObject(REFUSED);
  expect((await ana.seatView()).canTakeBack).toBe(true);
  await bo.move("define-scope", { scope: "Ferryman" });
  expect(await ana.try(takeBack, {})).toMatchObject(REFUSED);
});

test("wherever the checkpoint falls, a take-back ends where the whole log does", async () => {
  const { gm, table } = await gameInPlay(services);
  const { id } = (await table()).game;
  const checkpoint = () =>
    db.selectFrom("checkpoints").selectAll().where("gameId", "=", id).executeTakeFirst();
  const eventAt = async (seq: number) => {
    const events = db.selectFrom("events").select("event").where("gameId", "=", id);
    return (await events.where("seq", "=", seq).executeTakeFirstOrThrow()).event.type;
  };
  let points = 0;
  const pool = () => gm.move("correct-pool", { pool: ++points % 7 });

  // The first checkpoint falls due on a move that is then taken back, the second on a take-back.
  for (const [due, isOnTakeBack] of [
    [CHECKPOINT_EVERY, false],
    [2 * CHECKPOINT_EVERY, true],
  ] as const) {
    while ((await table()).game.lastEvent < due - (isOnTakeBack ? 2 : 1)) await pool();
    for (let round = 0; round < 2; round++) {
      const before = (await table()).state;
      await pool();
      await gm.do(takeBack, {});
      const { game, ruleset, state } = await table();
      expect(state).toEqual(before);
      expect(await replayGame(db, game, ruleset)).toEqual(before);
    }
    expect((await eventAt(due)) === "table/taken-back").toBe(isOnTakeBack);
    expect(await checkpoint()).toMatchObject({ lastEvent: CHECKPOINT_EVERY - 1 });
  }

  // It is what the replay starts from, unless it has another version's shape.
  const forge = async (stateVersion: number) => {
    const state = JSON.stringify({ ...((await checkpoint())!.state as object), session: 77 });
    await db
      .updateTable("checkpoints")
      .set({ state, stateVersion })
      .where("gameId", "=", id)
      .execute();
    await pool();
    await gm.do(takeBack, {});
    return (await table()).state;
  };
  expect(await forge(0)).toMatchObject({ session: 1 });
  expect(await forge(1)).toMatchObject({ session: 77 });
});
