import { expect, test } from "vitest";
import { once } from "@/lib/platform/once";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { startPractice } from "@/lib/practice/start-practice";
import { createGame } from "@/lib/seats/create-game";
import { leaveGame } from "@/lib/seats/leave";
import { createSeatToken, findBearer } from "@/lib/seats/tokens";
import { testDatabase } from "../support/database";
import { newGame } from "../support/game";
import { addUser, HOUR, must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);

const gamesOf = (userId: string) =>
  db.selectFrom("members").select("gameId").distinct().where("userId", "=", userId).execute();

test("starting a game again with the same key gives the same game", async () => {
  const [gil, hal] = [await addUser(db, "Gil"), await addUser(db, "Hal")];
  const request = { ruleset: "curse", title: "Once", name: "Gil", key: "k" };
  const start = async (userId: string, more = {}) =>
    must(await createGame(services, userId, { ...request, ...more }));
  const [first, second] = await Promise.all([start(gil.id), start(gil.id)]);
  expect(second).toEqual(first);
  expect(await gamesOf(gil.id)).toHaveLength(1);

  expect((await start(hal.id)).gameId).not.toBe(first.gameId);
  for (const more of [{ key: "other" }, { title: "Twice" }, { key: "" }, { key: "" }]) {
    await start(gil.id, more);
  }
  expect(await gamesOf(gil.id)).toHaveLength(5);
});

test("starting a practice table again with the same key gives the same table", async () => {
  const { id } = await addUser(db, "Noor");
  const first = must(await startPractice(services, id, "curse", "k"));
  expect(must(await startPractice(services, id, "curse", "k"))).toEqual(first);
  expect(await gamesOf(id)).toHaveLength(1);
});

test("a token whose answer was lost is replaced by the retry's", async () => {
  const { ana } = await newGame(services);
  const make = async (key: string) =>
    must(await createSeatToken(services, ana.caller, { name: "Bot", key })).token;
  const tokens = [await make("k"), await make("k"), await make("other")];
  const bearers = await Promise.all(tokens.map((token) => findBearer(db, token)));
  expect(bearers.map(Boolean)).toEqual([false, true, true]);
});

test("leaving again succeeds and is announced once, but only for the one who left", async () => {
  const { gm, ana, bo } = await newGame(services);
  must(await leaveGame(services, ana.caller));
  expect(await leaveGame(services, ana.caller)).toEqual(DONE);
  expect((await gm.reads()).filter((line) => line.includes("leaves the table"))).toHaveLength(1);
  const asBo = await leaveGame(services, { ...ana.caller, userId: bo.userId });
  expect(asBo).toMatchObject({ code: "not-found" });
});

test("work outside a game is skipped only for a recent success with the same key", async () => {
  let runs = 0;
  const send = (key: string | null, result: Result = DONE) =>
    once(services, { key, content: "mail" }, async () => (runs++, result)).then(() => runs);
  expect(await send("k", refuse("unavailable", "Not now."))).toBe(1);
  expect([await send("k"), await send("k"), await send("other")]).toEqual([2, 2, 3]);
  expect([await send(null), await send(null)]).toEqual([4, 5]);
  services.setTime(new Date(services.now().getTime() + HOUR).toISOString());
  expect(await send("k")).toBe(6);
});
