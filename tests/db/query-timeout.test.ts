import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase, type Db } from "@/db/connection";
import { DatabaseUnavailableError } from "@/db/outages";
import { freePort } from "@/scripts/rig/port";
import { emptyDatabaseOn } from "../support/database";
import { DRIVER, openThroughDriver } from "../support/driver";

const server = process.env.TEST_DATABASE_URL!;
const QUERY_TIMEOUT_MS = 2000;
const one = async (db: Db) => (await sql`select 1 as one`.execute(db)).rows;

function closed(db: Db) {
  onTestFinished(() => db.destroy());
  return db;
}

/** A TCP proxy to Postgres whose open connections can stop answering without being closed. */
async function proxyTo(url: string) {
  const { hostname, port } = new URL(url);
  const open: Socket[] = [];
  const relay = createServer((front) => {
    const back = connect(Number(port || 5432), hostname);
    front.pipe(back).pipe(front);
    for (const end of [front, back]) open.push(end.on("error", () => undefined));
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => {
    open.forEach((end) => end.destroy());
    relay.close();
  });
  const host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return {
    url: Object.assign(new URL(url), { host }).href,
    goDead: () => open.forEach((end) => end.unpipe()),
    /** Each open connection breaks when it is next used, as after a sleep. */
    breakOnUse: () =>
      open.forEach((end) =>
        end
          .unpipe()
          .on("data", () => end.destroy())
          .resume(),
      ),
    /** Each open connection passes on its next statement, and breaks in place of the answer. */
    loseAnswers: () =>
      open
        .filter((_, at) => at % 2 === 1)
        .forEach((back) =>
          back
            .unpipe()
            .on("data", () => open.forEach((end) => end.destroy()))
            .resume(),
        ),
  };
}

test("a database that is not there is unavailable", async () => {
  const DATABASE_URL = `postgres://vigil@127.0.0.1:${await freePort()}/vigil`;
  const db = closed(openDatabase({ DATABASE_URL }, QUERY_TIMEOUT_MS));
  await expect(one(db)).rejects.toThrow(DatabaseUnavailableError);
});

test.runIf(DRIVER === "pg")("a dead connection times out, and is never reused", async () => {
  const proxy = await proxyTo(server);
  const db = closed(openDatabase({ DATABASE_URL: proxy.url }, QUERY_TIMEOUT_MS));
  const cutOff = db.transaction().execute(async (trx) => {
    proxy.goDead();
    await one(trx);
  });
  await expect(cutOff).rejects.toThrow(DatabaseUnavailableError);
  expect(await one(db)).toEqual([{ one: 1 }]);
});

describe.runIf(DRIVER === "pg")("a pool with three idle connections", () => {
  async function idlePool() {
    const proxy = await proxyTo(await emptyDatabaseOn(server));
    const db = closed(openDatabase({ DATABASE_URL: proxy.url }, QUERY_TIMEOUT_MS));
    await sql`create table counter as select 0 as n`.execute(db);
    await Promise.all([one(db), one(db), one(db)]);
    return { proxy, db, add: () => sql`update counter set n = n + 1 returning n`.execute(db) };
  }
  const sleepAnHour = () => vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);

  test.each(["breakOnUse", "goDead"] as const)(
    "replaces those that died asleep (%s)",
    async (how) => {
      const { proxy, add } = await idlePool();
      proxy[how]();
      sleepAnHour();
      expect((await add()).rows).toEqual([{ n: 1 }]);
    },
  );

  test("never repeats a write whose answer was lost", async () => {
    const { proxy, db, add } = await idlePool();
    proxy.loseAnswers();
    await expect(add()).rejects.toThrow(DatabaseUnavailableError);
    sleepAnHour();
    expect((await sql`table counter`.execute(db)).rows).toEqual([{ n: 1 }]);
  });
});

describe.skipIf(DRIVER === "embedded")(DRIVER, () => {
  const open = async (url: string, ms?: number) => closed(await openThroughDriver(url, ms));

  test("a query that takes too long is unavailable, and a wrong one is just wrong", async () => {
    const db = await open(await emptyDatabaseOn(server), QUERY_TIMEOUT_MS);
    await expect(sql`select pg_sleep(60)`.execute(db)).rejects.toThrow(DatabaseUnavailableError);
    await expect(sql`select 1 / 0`.execute(db)).rejects.toMatchObject({ code: "22012" });
  });

  test("an instance that freezes in a transaction loses its lock and its write", async () => {
    const url = await emptyDatabaseOn(server);
    const [frozen, other] = [await open(url, QUERY_TIMEOUT_MS), await open(url)];
    await sql`create table counter as select 0 as n`.execute(other);
    const thawed = frozen.transaction().execute(async (trx) => {
      await sql`update counter set n = n + 1`.execute(trx);
      await sql`update counter set n = n + 10`.execute(other);
    });
    await expect(thawed).rejects.toThrow(DatabaseUnavailableError);
    expect((await sql`table counter`.execute(other)).rows).toEqual([{ n: 10 }]);
  });
});
