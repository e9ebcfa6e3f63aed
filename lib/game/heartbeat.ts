import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { after, HOUR } from "@/lib/platform/time";
import type { Heartbeat } from "./loaded-game";

const LONG_GAP = 2 * HOUR;
/** A scheduler may send one tick twice. Ticks this close together count as one. */
const DUPLICATE_WINDOW = 5 * 60_000;

export async function recordTick(db: Db, now: Date): Promise<void> {
  await db
    .insertInto("heartbeat")
    .values({ tickedAt: now })
    .onConflict((conflict) =>
      conflict.column("sole").doUpdateSet({
        tickedAt: now,
        resumedAt: sql`case when heartbeat.ticked_at < ${after(now, -LONG_GAP)}
          then excluded.ticked_at else heartbeat.resumed_at end`,
      }),
    )
    .execute();
}

export async function readHeartbeat(db: Db): Promise<Heartbeat | null> {
  const row = await db.selectFrom("heartbeat").select(["tickedAt", "resumedAt"]).executeTakeFirst();
  return row ?? null;
}

export function haveTicksStopped({ tickedAt }: Heartbeat, now: Date): boolean {
  return after(tickedAt, LONG_GAP) < now;
}

export function areTicksRare(heartbeat: Heartbeat | null, now: Date): boolean {
  if (!heartbeat) return true;
  const { tickedAt, resumedAt } = heartbeat;
  return (
    haveTicksStopped(heartbeat, now) ||
    (resumedAt !== null && tickedAt < after(resumedAt, DUPLICATE_WINDOW))
  );
}
