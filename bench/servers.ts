import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { openDatabase } from "@/db/connection";
import { seededRandom } from "@/lib/engine/random";
import type { Services } from "@/lib/platform/services";
import { readSettings } from "@/lib/platform/settings";
import { startInstance, type Instance } from "@/scripts/rig/instance";
import { migrateAt, startPostgres } from "@/scripts/rig/postgres";
import { startSmtp, type TestSmtp } from "@/scripts/rig/smtp";

/** The servers that everything is measured on. */
export interface Servers {
  databaseUrl: string;
  cronSecret: string;
  smtp: TestSmtp;
  /** For setting up data. Its commits don't wait for the disk, while the timed servers' commits do. */
  services: Services;
  /** A fresh production server. */
  serve(settings?: Record<string, string>): Promise<Instance>;
  /** Does what autovacuum and the checkpointer would, so that neither starts during a timing. */
  settle(): Promise<void>;
  close(): Promise<void>;
}

export async function startServers(): Promise<Servers> {
  const postgres = await startPostgres();
  await migrateAt(postgres.url);
  const smtp = await startSmtp();
  const env = {
    DATABASE_URL: postgres.url,
    SMTP_URL: smtp.url,
    AUTH_SECRET: randomUUID(),
    CRON_SECRET: randomUUID(),
    // High enough never to refuse, while the limits' cost is still measured.
    VIGIL_WRITES_PER_MINUTE: "1000000",
    VIGIL_SEARCHES_PER_MINUTE: "1000000",
    VIGIL_DOWNLOADS_PER_HOUR: "1000000",
    VIGIL_TEXT_MB: "1000000",
    VIGIL_TEXT_MB_PER_DAY: "1000000",
  };
  const db = openDatabase({
    DATABASE_URL: `${postgres.url}?options=-c%20synchronous_commit%3Doff`,
  });
  const settings = readSettings({ ...env, AUTH_URL: "http://127.0.0.1" });
  const instances: Instance[] = [];
  return {
    databaseUrl: postgres.url,
    cronSecret: env.CRON_SECRET,
    smtp,
    services: { db, settings, random: seededRandom(1), now: () => new Date() },
    async serve(changed = {}) {
      const instance = await startInstance({ ...env, ...changed });
      instances.push(instance);
      return instance;
    },
    async settle() {
      await sql`vacuum analyze`.execute(db);
      await sql`checkpoint`.execute(db);
    },
    async close() {
      await Promise.all([...instances.map((instance) => instance.stop()), db.destroy()]);
      await Promise.all([smtp.stop(), postgres.close()]);
    },
  };
}
