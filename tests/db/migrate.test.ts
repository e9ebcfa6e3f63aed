import { Migrator } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "@/db/connection";
import { appliedMigrations, knownMigrations, migrate } from "@/db/migrate";
import { migrations } from "@/db/migrations";
import { startPgBouncer } from "@/scripts/rig/pgbouncer";
import { emptyDatabaseOn, testDatabase } from "../support/database";
import { run, wipe } from "./backup/support";

const server = process.env.TEST_DATABASE_URL;
const hasPooler = Boolean(process.env.TEST_POOLER_URL);
const db = await testDatabase();

test("it carries on from the ledger of Kysely's migrator, which the first release used", async () => {
  const provider = { getMigrations: async () => migrations };
  await new Migrator({ db: await wipe(db), provider }).migrateTo("0006-safety");
  expect(await migrate(db)).toEqual(knownMigrations().slice(6));
  expect(await migrate(db)).toEqual([]);
});

test("a newer release's migration doesn't stop this one from starting", async () => {
  await run(db, "insert into kysely_migration values ('9000-later', '2040-01-01T00:00:00.000Z')");
  expect(await migrate(db)).toEqual([]);
});

test.runIf(hasPooler)("of six that start at once behind PgBouncer, one migrates", async () => {
  const pooler = await startPgBouncer(await emptyDatabaseOn(server!), 3);
  const instances = Array.from({ length: 6 }, () => openDatabase({ DATABASE_URL: pooler.url }));
  onTestFinished(async () => {
    await Promise.all(instances.map((instance) => instance.destroy()));
    await pooler.close();
  });
  const applied = await Promise.all(instances.map(migrate));
  expect(applied.filter((names) => names.length > 0)).toEqual([knownMigrations()]);
  expect(await appliedMigrations(instances[0]!)).toEqual(knownMigrations());
  const locks = await run(
    instances[0]!,
    `select from pg_locks join pg_database on oid = database
    where locktype = 'advisory' and datname = current_database()`,
  );
  expect(locks.rows).toEqual([]);
});
