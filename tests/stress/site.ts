import { sql } from "kysely";
import { openDatabase } from "@/db/connection";
import { seededRandom } from "@/lib/engine/random";
import type { Services } from "@/lib/platform/services";
import { readSettings } from "@/lib/platform/settings";
import { SECRETS, startInstance, type Instance } from "@/scripts/rig/instance";
import { startPgBouncer } from "@/scripts/rig/pgbouncer";
import { freePort } from "@/scripts/rig/port";
import { migrateAt, startPostgres, type Postgres } from "@/scripts/rig/postgres";
import { startPushService, type TestPushService } from "@/scripts/rig/push-service";
import { startSmtp, type TestSmtp } from "@/scripts/rig/smtp";

export interface Site {
  postgres: Postgres;
  smtp: TestSmtp;
  push: TestPushService;
  instances: [Instance, Instance];
  /** The run's own services, which reach the database directly and not through the pooler. */
  services: Services;
  /** The settings that must never show in a log. */
  secrets: string[];
  close(): Promise<void>;
}

/** Two production instances, behind PgBouncer, on a durable Postgres. */
export async function startSite(): Promise<Site> {
  const postgres = await startPostgres();
  await migrateAt(postgres.url);
  const [pooler, smtp] = await Promise.all([startPgBouncer(postgres.url), startSmtp()]);
  const push = await startPushService();
  const [PORT, smtpPassword] = [String(await freePort()), crypto.randomUUID()];
  const settings = {
    ...SECRETS,
    ...push.settings,
    AUTH_URL: `http://127.0.0.1:${PORT}`,
    DATABASE_URL: pooler.url,
    SMTP_URL: smtp.url.replace("//", `//vigil:${smtpPassword}@`),
    VIGIL_OWN_TURN_MAIL_DELAY_SECONDS: "0",
    VIGIL_TURN_MAIL_GAP_SECONDS: "0",
    VIGIL_WRITES_PER_MINUTE: "100000",
  };
  const instances = await Promise.all([
    startInstance({ ...settings, PORT }, push.nodeFlags),
    startInstance(settings, push.nodeFlags),
  ]);
  const db = openDatabase({ DATABASE_URL: postgres.url });
  const services = {
    db,
    settings: readSettings(settings),
    random: seededRandom(1),
    now: () => new Date(),
  };
  await recordMessageIds(services);
  return {
    postgres,
    smtp,
    push,
    instances,
    services,
    secrets: [
      ...Object.values(SECRETS),
      smtpPassword,
      push.settings.VAPID_PRIVATE_KEY,
      new URL(postgres.url).password,
    ],
    async close() {
      await Promise.all(instances.map((instance) => instance.stop("SIGKILL")));
      await Promise.all([db.destroy(), smtp.stop(), push.stop(), pooler.close()]);
      await postgres.close();
    },
  };
}

/** An outbox row remembers only its last Message-ID, and the checks need all that it ever had. */
async function recordMessageIds({ db }: Services): Promise<void> {
  await sql`
    create table stress_message_ids (row_id uuid, message_id text);
    create function stress_record_message_id() returns trigger language plpgsql as $$
    begin
      insert into stress_message_ids values (new.id, new.message_id);
      return null;
    end $$;
    create trigger stress_message_id after update on outbox for each row
      when (new.message_id is distinct from old.message_id) execute function stress_record_message_id()
  `.execute(db);
}

/** Brings retries forward, which spares the run their back-off of up to half an hour. */
export async function skipBackOff({ services }: Site): Promise<void> {
  await sql`
    update outbox set due_at = now() where id in (
      select id from outbox
      where status = 'pending' and attempts > 0 and leased_until is null
        and due_at between now() and now() + interval '30 minutes'
      for update skip locked)`.execute(services.db);
  await sql`
    update outbox_pushes set due_at = now() where (outbox_id, device_id) in (
      select outbox_id, device_id from outbox_pushes
      where status = 'pending' and attempts > 0 and leased_until is null
      for update skip locked)`.execute(services.db);
}

/** Ends the five-minute leases of dead workers. No instance may be running. */
export async function skipLeases({ services }: Site): Promise<void> {
  for (const table of ["outbox", "outbox_pushes"]) {
    await sql`
      update ${sql.table(table)} set leased_until = now()
      where leased_until between now() and now() + interval '5 minutes'`.execute(services.db);
  }
}

export function callTick(instance: Instance, signal: AbortSignal): Promise<Response> {
  const headers = { authorization: `Bearer ${SECRETS.CRON_SECRET}` };
  return fetch(`${instance.url}/api/tick`, { headers, signal });
}
