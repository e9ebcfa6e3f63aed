import { randomUUID } from "node:crypto";
import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import { readWaitingGames } from "@/lib/game/waiting-games";
import { withinLimit } from "@/lib/platform/rate-limit";
import { DONE, parse, refuse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { subscription } from "./subscription";
import { pushTransport, type PushTransport } from "./transport";

/** A signed-in browser. The caller has checked that the session is this user's. */
export interface Device {
  userId: string;
  sessionToken: string;
}

const NO_PUSH = refuse("not-found", "This Vigil is not set up to send notifications.");
const NOT_ON = refuse("refused", "Notifications are off on this device. Turn them on first.");

const TESTS_PER_HOUR = 20;

/** Whether a session gets pushes. One that subscribed to another `serverKey` doesn't. */
export function isSubscribed(
  sessionToken: string | null,
  serverKey: string | null,
): RawBuilder<boolean> {
  return sql`exists (
    select from push_devices where session_token = ${sessionToken} and server_key = ${serverKey})`;
}

export function readIsSubscribed(db: Db, device: Device, serverKey: string): Promise<boolean> {
  return selectValue(db, isSubscribed(device.sessionToken, serverKey));
}

export async function subscribe(
  { db, settings, now }: Services,
  { sessionToken }: Device,
  request: unknown,
): Promise<Result> {
  if (!settings.pushKeys) return NO_PUSH;
  const input = parse(subscription, request);
  if (!input.ok) return input;
  const { endpoint, keys } = input.value;
  const address = { endpoint, ...keys, serverKey: settings.pushKeys.publicKey };
  // A browser keeps its endpoint from one sign-in to the next, perhaps someone else's.
  await db
    .deleteFrom("pushDevices")
    .where("endpoint", "=", endpoint)
    .where("sessionToken", "<>", sessionToken)
    .execute();
  await db
    .insertInto("pushDevices")
    .values({ id: randomUUID(), sessionToken, ...address, createdAt: now() })
    .onConflict((conflict) => conflict.column("sessionToken").doUpdateSet(address))
    .execute();
  return DONE;
}

export async function unsubscribe({ db }: Services, { sessionToken }: Device): Promise<Result> {
  await db.deleteFrom("pushDevices").where("sessionToken", "=", sessionToken).execute();
  return DONE;
}

/** Deletes a subscription that has ended, with its pushes. One that has replaced it stays. */
export async function forgetEndpoint(db: Db, endpoint: string): Promise<void> {
  await db.deleteFrom("pushDevices").where("endpoint", "=", endpoint).execute();
}

/** Pushes to one device at once, even in quiet hours, and reports the push service's answer. */
export async function sendTestPush(
  { db, settings: { pushKeys }, now }: Services,
  { userId, sessionToken }: Device,
  transport?: PushTransport,
): Promise<Result> {
  if (!pushKeys) return NO_PUSH;
  const to = await db
    .selectFrom("pushDevices")
    .select(["endpoint", "p256dh", "auth"])
    .where("sessionToken", "=", sessionToken)
    .executeTakeFirst();
  if (!to) return NOT_ON;
  const limit = { key: `test-push:${userId}`, most: TESTS_PER_HOUR, seconds: 3600 };
  if (!(await withinLimit(db, limit, now()))) {
    return refuse("rate-limited", `You can send ${TESTS_PER_HOUR} tests an hour. Try again later.`);
  }
  const answer = await (transport ?? pushTransport(pushKeys))(to, {
    title: "Vigil",
    body: "Notifications work on this device.",
    path: "/",
    tag: "test",
    waiting: (await readWaitingGames(db, userId)).map(({ id }) => id),
  });
  switch (answer.kind) {
    case "accepted":
      return DONE;
    case "gone":
      await forgetEndpoint(db, to.endpoint);
      return refuse("refused", "This browser has stopped its notifications. Turn them on again.");
    case "rejected":
    case "later":
      return refuse("unavailable", `The test was not sent. ${answer.problem} Mail still comes.`);
  }
}
