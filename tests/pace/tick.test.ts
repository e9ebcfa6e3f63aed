import { sql } from "kysely";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { setPace } from "@/lib/pace/set-pace";
import { tick } from "@/lib/pace/tick";
import { withinLimit } from "@/lib/platform/rate-limit";
import { createGame } from "@/lib/seats/create-game";
import { testDatabase } from "../support/database";
import { addUser, HOUR, must, testServices } from "../support/services";
import { awaitingAna } from "./support";

const db = await testDatabase();
const live = vi.hoisted(() => ({ services: {} }));
vi.mock("@/lib/platform/services", () => ({ liveServices: () => live.services }));

beforeEach(async () => {
  await db.deleteFrom("games").execute();
  await db.deleteFrom("heartbeat").execute();
});
afterEach(() => vi.restoreAllMocks());

describe("GET /api/tick", () => {
  test.each([
    ["the secret", "s3cret", "Bearer s3cret", 200],
    ["another secret", "s3cret", "Bearer guess", 401],
    ["no bearer", "s3cret", "s3cret", 401],
    ["an empty bearer and no secret set", "", "Bearer ", 401],
    ["any bearer and no secret set", "", "Bearer null", 401],
  ])("with %s", async (_name, CRON_SECRET, authorization, status) => {
    live.services = testServices(db, { CRON_SECRET });
    const { GET } = await import("@/app/api/tick/route");
    const response = await GET(
      new Request("http://localhost/api/tick", { headers: { authorization } }),
    );
    expect(response.status).toBe(status);
    expect(await db.selectFrom("heartbeat").selectAll().execute()).toHaveLength(
      status === 200 ? 1 : 0,
    );
  });
});

test("only the games with work due are visited", async () => {
  const services = testServices(db);
  await awaitingAna(services, { turnHours: null });
  await awaitingAna(services, { turnHours: 96 });
  const game = await awaitingAna(services);
  expect((await game.wait(23)).games?.woken).toBe(0);
  expect((await game.wait(1)).games?.woken).toBe(1);
  expect((await game.wait(0)).games?.woken).toBe(0);
});

test("two ticks at once remind once, default once and mail once", async () => {
  const services = testServices(db);
  const game = await awaitingAna(services, { autoDefault: true });
  for (let day = 0; day < 2; day++) {
    services.advance(24 * HOUR);
    await Promise.all([tick(services), tick(services)]);
  }
  expect(await game.owed(game.ana, "reminder")).toHaveLength(1);
  expect((await game.bo.reads()).filter((line) => line.startsWith("Time ran out"))).toHaveLength(1);
  const mails = await db
    .selectFrom("shownMail")
    .select("subject")
    .where("recipient", "=", game.ana.email)
    .execute();
  expect(mails.filter(({ subject }) => subject.includes("safe default"))).toHaveLength(1);
});

test("out of time, it does the longest overdue game and leaves the rest due", async () => {
  const services = testServices(db);
  const second = await awaitingAna(services);
  const first = await awaitingAna(services, { turnHours: 40 });
  services.advance(30 * HOUR);
  expect((await tick(services, { budgetMs: 0 })).games).toEqual({
    woken: 1,
    failed: 0,
    unfinished: true,
  });
  expect(await first.owed(first.ana, "reminder")).toHaveLength(1);
  expect(await second.owed(second.ana, "reminder")).toHaveLength(0);
  await tick(services, { budgetMs: 0 });
  expect(await second.owed(second.ana, "reminder")).toHaveLength(1);
});

test("a game from a newer version starves no other, and stays due for that version", async () => {
  const services = testServices(db);
  const newer = await awaitingAna(services, { turnHours: 40 });
  const sound = await awaitingAna(services);
  await tick(services);
  const { stateVersion } = (await newer.table()).game;
  const row = db.updateTable("games").where("id", "=", newer.gameId);
  const before = await row.set({ stateVersion: 9999 }).returningAll().execute();

  services.advance(30 * HOUR);
  expect((await tick(services, { budgetMs: 0 })).games).toMatchObject({ woken: 1, failed: 0 });
  expect(await sound.owed(sound.ana, "reminder")).toHaveLength(1);
  const after = await db.selectFrom("games").selectAll().where("id", "=", newer.gameId).execute();
  expect(after).toEqual(before);

  await row.set({ stateVersion }).execute();
  await tick(services);
  expect(await newer.owed(newer.ana, "reminder")).toHaveLength(1);
});

test("a game with a corrupt state starves no other, and recovers", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const services = testServices(db);
  const broken = await awaitingAna(services, { turnHours: 40 });
  const sound = await awaitingAna(services);
  await tick(services);
  const row = db.updateTable("games").where("id", "=", broken.gameId);
  const { state } = await broken.table();
  await row.set({ state: "null" }).execute();

  services.advance(30 * HOUR);
  expect((await tick(services, { budgetMs: 0 })).games).toMatchObject({ woken: 0, failed: 1 });
  expect((await tick(services, { budgetMs: 0 })).games).toMatchObject({ woken: 1, failed: 0 });
  expect(await sound.owed(sound.ana, "reminder")).toHaveLength(1);
  expect(logged).toHaveBeenCalledWith(expect.stringContaining(broken.gameId));

  await row.set({ state: JSON.stringify(state) }).execute();
  await broken.wait(0.25);
  expect(await broken.owed(broken.ana, "reminder")).toHaveLength(1);
});

test("the table is told when ticks are rare, even if each comes twice", async () => {
  const game = await awaitingAna(testServices(db));
  const areLate = async () => (await game.seatViewOf(game.ana)).areRemindersLate;
  expect(await areLate()).toBe(true);
  await game.wait(0);
  expect(await areLate()).toBe(false);
  await game.wait(24);
  await game.wait(0.01);
  expect(await areLate()).toBe(true);
  await game.wait(0.25);
  expect(await areLate()).toBe(false);
  game.services.advance(3 * HOUR);
  expect(await areLate()).toBe(true);
  await game.gm.do(setPace, { turnHours: null });
  expect(await areLate()).toBe(false);
});

test("what has expired is swept, and nothing else", async () => {
  const services = testServices(db);
  const real = await awaitingAna(services, { turnHours: null });
  const { id: userId } = await addUser(db, "Pat");
  const practice = async () =>
    must(
      await createGame(
        services,
        userId,
        { ruleset: "curse", title: "A trial", name: "Pat" },
        "practice",
      ),
    );
  async function addRows(name: string) {
    const expires = real.inHours(1);
    await withinLimit(db, { key: `sweep:${name}`, most: 1, seconds: 3600 }, services.now());
    await db.insertInto("Session").values({ sessionToken: name, userId, expires }).execute();
    await db
      .insertInto("VerificationToken")
      .values({ token: name, identifier: name, expires })
      .execute();
  }
  await addRows("old");
  await practice();
  await tick(services);
  const settled = await db
    .selectFrom("outbox")
    .select("id")
    .where("status", "!=", "pending")
    .execute();
  services.advance(61 * 24 * HOUR);
  await addRows("new");
  const recent = await practice();
  await tick(services);

  const { rows } = await sql<{ name: string }>`
    select session_token as name from session union all select token from verification_token
    union all select key from rate_limits where key like 'sweep:%'`.execute(db);
  expect(rows.map(({ name }) => name)).toEqual(["new", "new", "sweep:new"]);
  const games = await db.selectFrom("games").select("id").orderBy("createdAt").execute();
  expect(games).toEqual([{ id: real.gameId }, { id: recent.gameId }]);
  expect(await db.selectFrom("requests").select("key").execute()).toEqual([]);
  const ids = settled.map(({ id }) => id);
  expect(ids).not.toEqual([]);
  expect(await db.selectFrom("outbox").select("id").where("id", "in", ids).execute()).toEqual([]);
});
