import type { Db } from "../../db/connection";
import { appliedMigrations, knownMigrations, migrate } from "../../db/migrate";
import { findTarget } from "./database";

const PROGRESS_EVERY_MS = 2000;

export async function migrateTask(): Promise<void> {
  const target = findTarget();
  console.log(`Preparing the ${target.name}…`);
  await target.use("migrate", async (db) => {
    const applied = await migrate(db);
    for (const migration of applied) console.log(`Applied the migration ${migration}.`);
    await upgradeTask(db);
    if (applied.length === 0) console.log("It is up to date.");
    const newer = (await appliedMigrations(db)).filter((name) => !knownMigrations().includes(name));
    if (newer.length > 0)
      console.warn(`A newer Vigil has added ${newer.join(", ")}. Upgrade this one.`);
  });
}

/** The part of bringing a database up to date that needs `lib`, and so can't be a migration. */
export async function upgradeTask(db: Db): Promise<void> {
  // Loading `lib` takes longer than all the rest, so a backup or a refusal doesn't wait for it.
  const { upgradeProse } = await import("../../lib/timeline/upgrade-prose");
  let toldAt = -Infinity;
  const upgraded = await upgradeProse(db, undefined, (done, total) => {
    if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
    toldAt = performance.now();
    const [first, all] = [done, total].map((count) => count.toLocaleString("en"));
    console.log(`Upgrading stored texts: ${first} of ${all}…`);
  });
  if (upgraded > 0) console.log(`Stored texts upgraded: ${upgraded.toLocaleString("en")}.`);
}
