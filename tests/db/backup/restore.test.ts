import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { openBackup, restore, type RestoreOptions } from "@/db/backup/restore";
import type { Db } from "@/db/connection";
import { appliedMigrations, knownMigrations, migrate } from "@/db/migrate";
import { migrations } from "@/db/migrations";
import { statements } from "@/db/migrations/statements";
import { tick } from "@/lib/pace/tick";
import { after, DAY, HOUR } from "@/lib/platform/time";
import { writePost } from "@/lib/timeline/write-post";
import { embeddedDatabase, testDatabase } from "../../support/database";
import { DRIVER } from "../../support/driver";
import { gameInPlay } from "../../support/game";
import { testServices } from "../../support/services";
import { backupOf, everything, MADE_AT, run, wipe } from "./support";

// One side is always embedded. With TEST_DATABASE_URL, the other is a Postgres server.
const [source, target] = [await embeddedDatabase(), await testDatabase()];

const restoreInto = async (db: Db, file: string, options?: RestoreOptions) =>
  restore(db, await openBackup(file), options);

const LATER = "9000-later";
// A pooler or a WebSocket can only matter to the round trip and the snapshot.
const isDirect = DRIVER === "embedded" || DRIVER === "pg";

beforeEach(async () => {
  await migrate(await wipe(source));
  await wipe(target);
});
afterEach(() => void Reflect.deleteProperty(migrations, LATER));

test("a game and a later migration's awkward tables go there and back, row for row", async () => {
  migrations[LATER] = statements(
    `create table "Odd one" (
      id bigint generated always as identity (start 9007199254740993) primary key,
      "order" text, bytes bytea, json jsonb, at timestamptz, words text[], real float8, span interval,
      twice bigint generated always as (id * 2) stored, egg integer not null)`,
    `create table eggs (id serial primary key, hen bigint references "Odd one")`,
    `insert into eggs (hen) values (null)`,
    `alter table "Odd one" add foreign key (egg) references eggs`,
    `create sequence unused`,
  );
  await migrate(source);
  const game = await gameInPlay(testServices(source));
  await game.ana.do(writePost, { body: 'Ça "va"\\n 𝄞', whisperTo: [game.bo.seatId] });
  await run(
    source,
    String.raw`insert into "Odd one" ("order", bytes, json, at, words, real, span, egg) values
      (E'a\r\n\t\\N \u2028', '\x00ff0a', '{"snake_case": 1.10, "__proto__": {"": 12345678901234567890123}}',
        '2030-03-04 12:00:00.000001+05:45', '{"a,b", NULL, "NULL", ""}', 0.1::float8 + 0.2, '-1 day 1 us', 1),
      ('', '', 'null', 'infinity', '{}', 'NaN', null, 1),
      (null, decode(repeat(md5('x'), 100000), 'hex'), null, null, null, '-0', null, 1),
      ('null', null, '"[]"', '0001-01-01 BC', null, null, null, 1)`,
  );
  await run(source, `update eggs set hen = 9007199254740993`);
  // Its trigger would drop this row, since the game has no webhook.
  await run(
    source,
    `insert into outbox (id, game_id, intent, due_at, created_at)
    select id, id, '{}', now(), now() from games`,
  );
  await run(source, `update outbox set intent = '{"kind": "discord"}' where id = game_id`);
  const original = await everything(source);
  expect(original["Odd one"]).toHaveLength(4);

  await run(source, "set datestyle = 'SQL, DMY'");
  await run(source, "set extra_float_digits = -3");
  const file = await backupOf(source).finally(() => run(source, "reset all"));
  const { rowCounts } = await restoreInto(target, file);
  expect(await everything(target)).toEqual(original);
  expect(rowCounts).toMatchObject({
    games: 1,
    "Odd one": 4,
    eggs: 1,
    events: original.events!.length,
  });

  await restoreInto(await wipe(source), await backupOf(target));
  expect(await everything(source)).toEqual(original);
});

describe.runIf(isDirect)("a backup from before a migration", () => {
  const ANA = `insert into "user" (id, email) values (gen_random_uuid(), 'ana@vigil.test')`;

  test.each(["new", "migrated, and ticked"])("goes into a database that is %s", async (state) => {
    await run(source, ANA);
    const file = await backupOf(source);
    migrations[LATER] = statements(
      `alter table "user" add column shout text`,
      `update "user" set shout = upper(email)`,
    );
    await run(target, "create table neighbour (id integer)");
    if (state !== "new") {
      await migrate(target);
      await tick(testServices(target));
    }
    expect((await restoreInto(target, file)).migrated).toEqual([LATER]);
    expect((await run(target, `select shout from "user"`)).rows).toEqual([
      { shout: "ANA@VIGIL.TEST" },
    ]);
    expect(await appliedMigrations(target)).toEqual(knownMigrations());
    expect((await everything(target)).neighbour).toEqual([]);
  });

  test("leaves nothing behind if its last step fails", async () => {
    await run(source, ANA);
    const file = await backupOf(source);
    migrations[LATER] = statements("select 1 / 0");
    await expect(restoreInto(target, file)).rejects.toThrow("division by zero");
    expect(await everything(target)).toEqual({ keys: [], triggers: [], sequences: [] });
  });

  test("is refused by a database that has data, which stays", async () => {
    await migrate(target);
    await run(target, ANA);
    const before = await everything(target);
    await expect(restoreInto(target, await backupOf(source))).rejects.toThrow("already has data");
    expect(await everything(target)).toEqual(before);
  });
});

test.runIf(isDirect)("what Vigil didn't make is named, and doesn't stop a restore", async () => {
  await run(source, "create table neighbour as select 1 as id");
  await run(source, "alter table games add column remark text");
  const { leftOut } = await restoreInto(target, await backupOf(source));
  expect(leftOut).toEqual(["games.remark", "neighbour"]);
});

test.runIf(isDirect)("a database that Vigil has never used has no backup", async () => {
  await expect(backupOf(target)).rejects.toThrow("Vigil has never used it");
});

test.runIf(isDirect)("the time since a backup counts against nobody", async () => {
  const game = await gameInPlay(testServices(source), { autoDefault: true });
  const file = await backupOf(source, after(MADE_AT, HOUR));
  const resumeAt = after(MADE_AT, 30 * DAY + HOUR);
  const services = testServices(target);
  services.setTime(resumeAt.toISOString());
  const deadlines = async (db: Db) =>
    (await db.selectFrom("turns").select("dueAt").where("kind", "=", "spotlight").execute()).map(
      ({ dueAt }) => dueAt,
    );
  const heirsToldAt = async () =>
    (
      await target.selectFrom("games").select("heirsToldAt").where("id", "=", game.gameId).execute()
    )[0]!.heirsToldAt;

  await restoreInto(target, file, { resumeAt });
  await tick(services);
  expect(await deadlines(target)).toEqual(Array(3).fill(after(resumeAt, 47 * HOUR)));
  expect(await heirsToldAt()).toBeNull();

  await restoreInto(await wipe(target), file);
  await tick(services);
  expect(await deadlines(target)).toEqual([]);
  expect(await heirsToldAt()).toEqual(resumeAt);
});

test.runIf(process.env.TEST_DATABASE_URL)(
  "writes during a backup are all in it or all out",
  async () => {
    await migrate(target);
    let isDone = false;
    const writing = (async () => {
      while (!isDone) {
        await run(
          target,
          `with made as (
          insert into "user" (id, email) values (gen_random_uuid(), gen_random_uuid()) returning id)
        insert into session select id, id, now() from made`,
        );
      }
    })();
    await expect
      .poll(async () => (await run(target, "select from session")).rows.length)
      .toBeGreaterThan(0);
    const file = await backupOf(target).finally(() => (isDone = true));
    await writing;
    const { rowCounts } = await restoreInto(await wipe(source), file);
    expect(rowCounts.session).toBeGreaterThan(0);
    expect(rowCounts.user).toBe(rowCounts.session);
  },
);
