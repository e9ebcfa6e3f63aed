import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase, QUERY_TIMEOUT_MS, type Db } from "@/db/connection";
import { examineData } from "@/lib/doctor/data";
import { examine } from "@/lib/doctor/examine";
import { CHECKS } from "@/lib/doctor/finding";
import { recordTick } from "@/lib/game/heartbeat";
import { after, HOUR } from "@/lib/platform/time";
import { freePort } from "@/scripts/rig/port";
import { emptyDatabaseOn, testDatabase } from "../support/database";
import { testServices } from "../support/services";

const db = await testDatabase();
const server = process.env.TEST_DATABASE_URL;
const now = new Date("2030-03-04T12:00:00Z");

async function examined(of: Db, at = now) {
  const findings = await examineData(of, { setting: "DATABASE_URL", folder: "/nowhere" }, at);
  return Object.fromEntries(findings.map((finding) => [finding.check, finding]));
}

function at(DATABASE_URL: string) {
  const opened = openDatabase({ DATABASE_URL }, QUERY_TIMEOUT_MS);
  onTestFinished(() => opened.destroy());
  return examined(opened);
}

async function thenUndone(work: (trx: Db) => Promise<void>) {
  const trx = await db.startTransaction().execute();
  await work(trx).finally(() => trx.rollback().execute());
}

test("every check is listed, and each fault says how to mend it", async () => {
  const findings = await examine(
    testServices(db, { AUTH_URL: `http://localhost:${await freePort()}` }),
  );
  expect([...findings.map(({ check }) => check), "testMail"]).toEqual(Object.keys(CHECKS));
  const faults = findings.filter(({ status }) => status === "failed");
  expect(faults.map(({ check }) => check)).toEqual(
    expect.arrayContaining(["settings", "address", "tick"]),
  );
  expect(faults.filter(({ mend }) => !mend)).toEqual([]);
});

test("the tick passes while it is regular, and fails after two hours", () =>
  thenUndone(async (trx) => {
    const tick = async (hours: number) => (await examined(trx, after(now, hours * HOUR))).tick;
    await recordTick(trx, now);
    expect(await tick(0.5)).toMatchObject({ status: "ok", found: "It was 30 minutes ago." });
    expect(await tick(3)).toMatchObject({
      status: "failed",
      found: expect.stringContaining("3 hours ago"),
    });
    await recordTick(trx, after(now, 24 * HOUR));
    expect((await tick(24))?.status).toBe("warning");
  }));

test("a missing migration fails, and a newer one warns", () =>
  thenUndone(async (trx) => {
    expect((await examined(trx)).migrations?.status).toBe("ok");
    await sql`insert into kysely_migration values ('9999-later', '')`.execute(trx);
    expect((await examined(trx)).migrations?.found).toBe("A newer Vigil has added 9999-later.");
    await sql`delete from kysely_migration where name = '0016-former-words'`.execute(trx);
    expect((await examined(trx)).migrations).toMatchObject({
      status: "failed",
      mend: expect.stringContaining("vigil migrate"),
    });
  }));

test.each([
  ["100GB", { status: "ok" }],
  ["1MB", { status: "failed", mend: expect.stringMatching(/larger plan.*VIGIL_STORAGE_MB/) }],
  ["-1", { status: "skipped" }],
])("with Neon's limit at %s, space is %o", (limit, finding) =>
  thenUndone(async (trx) => {
    await sql`select set_config('neon.max_cluster_size', ${limit}, true)`.execute(trx);
    expect((await examined(trx)).space).toMatchObject(finding);
  }),
);

test("a database that is not there fails, and what needs it is skipped", async () => {
  expect(await at(`postgres://vigil@127.0.0.1:${await freePort()}/vigil`)).toMatchObject({
    database: { status: "failed", mend: expect.stringContaining("Start Postgres") },
    migrations: { status: "skipped" },
    tick: { status: "skipped" },
  });
});

test.runIf(server)(
  "a wrong password, a wrong name and an empty database are told apart",
  async () => {
    const changed = (change: object) => Object.assign(new URL(server!), change).href;
    const refused = await at(changed({ username: "nobody", password: "hunter2" }));
    expect(refused.database?.found).toContain("refuses the user or the password");
    expect(JSON.stringify(refused)).not.toContain("hunter2");
    expect((await at(changed({ pathname: "nowhere" }))).database?.mend).toContain("createdb");
    expect(await at(await emptyDatabaseOn(server!))).toMatchObject({
      database: { status: "ok" },
      migrations: { status: "failed" },
    });
  },
);
