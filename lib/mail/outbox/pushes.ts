import { sql, type UpdateQueryBuilder, type UpdateResult } from "kysely";
import type { Db } from "@/db/connection";
import type { Database } from "@/db/tables";
import { after } from "@/lib/platform/time";
import type { Intent } from "@/lib/transaction/outbox-row";
import { backOffMs, LEASE_MS, type FinalStatus } from "./queue";

/** A push that this worker holds the lease on, with its outbox row's news and its device. */
export interface LeasedPush {
  outboxId: string;
  deviceId: string;
  attempts: number;
  leasedUntil: Date;
  gameId: string;
  memberId: string;
  intent: Intent;
  createdAt: Date;
  userId: string;
  signedInUntil: Date;
  endpoint: string;
  p256dh: string;
  auth: string;
  serverKey: string;
}

/** How many pushes are leased, and then sent, at once. */
const BATCH = 20;

export async function leasePushes(db: Db, now: Date): Promise<LeasedPush[]> {
  const { rows } = await sql<LeasedPush>`
    with due as materialized (
      select outbox_id, device_id from outbox_pushes
      where status = 'pending' and due_at <= ${now}
        and (leased_until is null or leased_until <= ${now})
      order by due_at limit ${sql.lit(BATCH)} for update skip locked)
    update outbox_pushes push set leased_until = ${after(now, LEASE_MS)}
    from due
    join outbox on outbox.id = due.outbox_id
    join push_devices device on device.id = due.device_id
    join session using (session_token)
    where (push.outbox_id, push.device_id) = (due.outbox_id, due.device_id)
    returning push.outbox_id, push.device_id, push.attempts, push.leased_until,
      outbox.game_id, outbox.member_id, outbox.intent, outbox.created_at,
      session.user_id, session.expires as signed_in_until,
      device.endpoint, device.p256dh, device.auth, device.server_key`.execute(db);
  return rows;
}

/** Updates only pushes that this worker still holds. */
function updateLeased(
  db: Db,
  pushes: LeasedPush[],
): UpdateQueryBuilder<Database, "outboxPushes", "outboxPushes", UpdateResult> {
  const keys = pushes.map(({ outboxId, deviceId }) => sql`(${outboxId}::uuid, ${deviceId}::uuid)`);
  return db
    .updateTable("outboxPushes")
    .where(sql<boolean>`(outbox_id, device_id) in (${sql.join(keys)})`)
    .where("leasedUntil", "=", pushes[0]?.leasedUntil ?? null);
}

/** Releases pushes until a later time, without counting an attempt. */
export async function holdPushes(db: Db, pushes: LeasedPush[], until: Date): Promise<void> {
  if (pushes.length === 0) return;
  await updateLeased(db, pushes).set({ dueAt: until, leasedUntil: null }).execute();
}

export async function retryPushes(
  db: Db,
  pushes: LeasedPush[],
  now: Date,
  { problem, waitMs }: { problem: string; waitMs?: number },
): Promise<void> {
  const attempts = Math.max(...pushes.map((push) => push.attempts));
  const dueAt = after(now, waitMs ?? backOffMs(attempts));
  await updateLeased(db, pushes)
    .set({ attempts: attempts + 1, dueAt, leasedUntil: null, problem })
    .execute();
}

export async function settlePushes(
  db: Db,
  pushes: LeasedPush[],
  status: FinalStatus,
  now: Date,
  problem: string | null = null,
): Promise<void> {
  if (pushes.length === 0) return;
  await updateLeased(db, pushes)
    .set({ status, problem, settledAt: now, leasedUntil: null })
    .execute();
}
