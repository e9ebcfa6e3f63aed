import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { sql } from "kysely";
import { openDatabase, QUERY_TIMEOUT_MS, type Db } from "@/db/connection";
import { lockHolder } from "@/db/embedded-lock";
import { examineData, unreachable, withoutDatabase } from "@/lib/doctor/data";
import { failed, type Finding } from "@/lib/doctor/finding";
import type { Storage } from "@/lib/platform/storage";
import { migrationSetting } from "../launcher/migration-target.mjs";
import type { Plan } from "../launcher/plan.mjs";
import { keptSecret } from "../launcher/server-env.mjs";
import { directOrigin } from "../launcher/server.mjs";

/** The doctor's checks of the database that the settings name, whether or not Vigil is running. */
export function examineDatabase(plan: Plan, storage: Storage): Promise<Finding[]> {
  return storage.setting ? examineServer(storage) : examineEmbedded(plan, storage);
}

async function examineServer(storage: Storage): Promise<Finding[]> {
  const findings = await using(process.env, (db) => examineData(db, storage, new Date()));
  const unpooled = migrationSetting(process.env);
  if (!unpooled || unpooled === storage.setting) return findings;
  // Migrations and backups use this URL, so Vigil would fail at its next start.
  const fault = await using({ DATABASE_URL: process.env[unpooled] }, (db) =>
    sql`select`.execute(db),
  ).then(
    () => null,
    (error: unknown) => unreachable(error, unpooled),
  );
  return findings.map((it) => (it.check === "database" && it.status === "ok" ? (fault ?? it) : it));
}

async function examineEmbedded(plan: Plan, storage: Storage): Promise<Finding[]> {
  const { folder } = storage;
  const cannot = (found: string, mend: string): Finding[] =>
    withoutDatabase(failed("database", found, mend), storage);
  const notYours = (): Finding[] =>
    cannot(`${folder} belongs to another user.`, "Run the doctor as the user that runs Vigil.");

  const isOwner = !existsSync(folder) || statSync(folder).uid === (process.getuid?.() ?? 0);
  // Opening a missing database would create it.
  if (!existsSync(path.join(folder, "postgres"))) {
    if (!isOwner) return notYours();
    return cannot(
      `There is no database in ${folder}.`,
      "Start Vigil once, or run the doctor in the folder that Vigil runs in.",
    );
  }
  const holder = await lockHolder(folder);
  if (holder) {
    return askServer(plan).catch(() =>
      cannot(
        `Process ${holder} has the embedded database open, and no Vigil answers for it on port ${plan.port}.`,
        "Give the doctor the server's PORT and CRON_SECRET, or wait for that process to finish.",
      ),
    );
  }
  // Root could open it, and would leave files there that the server can't write.
  if (!isOwner) return notYours();
  return using({ VIGIL_DATA_DIR: folder }, (db) => examineData(db, storage, new Date()));
}

async function askServer(plan: Plan): Promise<Finding[]> {
  const secret = process.env.CRON_SECRET || keptSecret(plan.dataFolder, "cron");
  const response = await fetch(`${directOrigin(plan)}/api/doctor`, {
    headers: { authorization: `Bearer ${secret}` },
    redirect: "error",
    signal: AbortSignal.timeout(QUERY_TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return (await response.json()) as Finding[];
}

function using<Value>(
  env: Record<string, string | undefined>,
  work: (db: Db) => Promise<Value>,
): Promise<Value> {
  const db = openDatabase(env, QUERY_TIMEOUT_MS);
  return work(db).finally(() => db.destroy());
}
