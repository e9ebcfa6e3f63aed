import type { Generated } from "kysely";

/** A browser's Web Push subscription. It is deleted with the session that made it. */
export interface PushDevicesTable {
  id: string;
  sessionToken: string;
  /** The address at the browser's push service. It is never logged or sent back to a browser. */
  endpoint: string;
  /** The browser's public key and shared secret, with which each push is encrypted. */
  p256dh: string;
  auth: string;
  /** The VAPID public key that the browser subscribed to. Its push service accepts no other. */
  serverKey: string;
  createdAt: Date;
}

/** One outbox row's push to one device. A trigger on `outbox` adds these. */
export interface OutboxPushesTable {
  outboxId: string;
  deviceId: string;
  status: Generated<"pending" | "sent" | "dropped" | "failed">;
  dueAt: Date;
  attempts: Generated<number>;
  leasedUntil: Date | null;
  problem: string | null;
  settledAt: Date | null;
}

export interface PushTables {
  pushDevices: PushDevicesTable;
  /** The people whose mail waits to see whether a push is enough. */
  pushFirst: { userId: string };
  outboxPushes: OutboxPushesTable;
}
