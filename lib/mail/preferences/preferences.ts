import { sql } from "kysely";
import { z } from "zod";
import type { Db } from "@/db/connection";
import type { Caller } from "@/lib/game/loaded-game";
import { findReader, NO_SEAT } from "@/lib/game/membership";
import { changedSince, was } from "@/lib/platform/changed-since";
import { DONE, parse, refuse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { isTimeZone } from "@/lib/platform/time-zones";
import { findAddressee, type MailLevel } from "./addressee";
import { IS_PENDING_DIGEST, scheduleDigest } from "./digest-schedule";
import type { Hours } from "./hours";

/** `level` is for one game. The hours are the person's, in all their games. */
export interface MailPreferences extends Hours {
  level: MailLevel;
}

/** Set along with `level`, so that turning mail back on returns to what it was. */
export const LAST_LEVEL_WITH_MAIL = sql<Exclude<MailLevel, "none"> | null>`
  coalesce(nullif(level, 'none'), level_before_none)`;

const hour = z.int().min(0).max(23);

const preferences = z.object({
  level: z.enum(["all", "turns", "digest", "none"]),
  timeZone: z.string().max(100).refine(isTimeZone, "is not one that Vigil knows"),
  quiet: z.object({ from: hour, until: hour }).nullable(),
  digestHour: hour,
  was,
});

export async function readPreferences(db: Db, memberId: string): Promise<MailPreferences | null> {
  const addressee = await findAddressee(db, memberId);
  return addressee && { level: addressee.level, ...addressee.hours };
}

function newsOf({ level, timeZone, quiet, digestHour }: MailPreferences): string {
  const mail = {
    all: "turns, mentions and whispers",
    turns: "turns only",
    digest: `a daily digest at ${digestHour}:00`,
    none: "no mail",
  }[level];
  const hours = quiet ? `quiet from ${quiet.from}:00 until ${quiet.until}:00` : "no quiet hours";
  return `These settings were changed meanwhile, to ${mail}; ${hours}; ${timeZone}.`;
}

export async function savePreferences(
  services: Services,
  caller: Caller,
  request: unknown,
): Promise<Result> {
  const input = parse(preferences, request);
  if (!input.ok) return input;
  const { level, timeZone, quiet, digestHour } = input.value;
  if (quiet && quiet.from === quiet.until) {
    return refuse("invalid", "Quiet hours must end at a different time from when they begin.");
  }
  const memberId = (await findReader(services.db, caller))?.memberId;
  const present = memberId && (await readPreferences(services.db, memberId));
  if (!memberId || !present) return NO_SEAT;
  const wanted = { level, timeZone, quiet, digestHour };
  const stale = changedSince({ was: input.value.was, present, wanted }, newsOf(present));
  if (stale) return stale;

  const { userId } = caller;
  const hours = { quietFrom: quiet?.from ?? null, quietUntil: quiet?.until ?? null, digestHour };
  await services.db.transaction().execute(async (db) => {
    await db.updateTable("User").set({ timeZone }).where("id", "=", userId).execute();
    await db
      .insertInto("mailHours")
      .values({ userId, ...hours })
      .onConflict((conflict) => conflict.column("userId").doUpdateSet(hours))
      .execute();
    await db
      .updateTable("memberMail")
      .set({ level, levelBeforeNone: LAST_LEVEL_WITH_MAIL })
      .where("memberId", "=", memberId)
      .execute();
    await rescheduleInEveryGame({ ...services, db }, userId);
  });
  return DONE;
}

/**
 * After a change of settings, makes a member's held mail due again, so that the next drain applies
 * the new ones.
 */
export async function rescheduleWaitingMail(services: Services, memberId: string): Promise<void> {
  const { db, settings } = services;
  const now = services.now();
  const isWaiting = sql<boolean>`lane = ${memberId} and status = 'pending' and due_at > ${now}
    and attempts = 0 and leased_until is null`;
  await db.deleteFrom("outbox").where(isWaiting).where(IS_PENDING_DIGEST).execute();
  // Keeps the delay for a turn that the member opened themselves.
  const earliest = sql`created_at + make_interval(secs => ${settings.ownTurnMailDelaySeconds})`;
  await db
    .updateTable("outbox")
    .set({ dueAt: sql`least(due_at, ${earliest})`, wasHeld: false })
    .where(isWaiting)
    .execute();
  await sql`update outbox_pushes push set due_at = least(push.due_at, ${earliest}) from outbox
    where outbox.id = outbox_id and member_id = ${memberId}
      and push.status = 'pending' and push.attempts = 0`.execute(db);
  const addressee = await findAddressee(db, memberId);
  if (addressee?.level === "digest") await scheduleDigest(db, addressee, now);
}

/** For a choice that holds in all of a person's games. */
export async function rescheduleInEveryGame(services: Services, userId: string): Promise<void> {
  const seated = await services.db
    .selectFrom("members")
    .select("id")
    .where("userId", "=", userId)
    .where("leftAt", "is", null)
    .execute();
  for (const { id } of seated) await rescheduleWaitingMail(services, id);
}
