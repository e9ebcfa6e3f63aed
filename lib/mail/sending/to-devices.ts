import { loadGame } from "@/lib/game/load-game";
import { readWaitingGames } from "@/lib/game/waiting-games";
import { logError } from "@/lib/platform/log";
import type { Services } from "@/lib/platform/services";
import { after, DAY } from "@/lib/platform/time";
import { mailContextFor, type MailContext } from "../letters/context";
import { isDeclined } from "../outbox/batches";
import {
  holdPushes,
  leasePushes,
  retryPushes,
  settlePushes,
  type LeasedPush,
} from "../outbox/pushes";
import { findAddressee } from "../preferences/addressee";
import { quietEnds } from "../preferences/hours";
import { forgetEndpoint } from "../push/devices";
import { composeNotice, noticeKindOf } from "../push/notices";
import type { PushTransport } from "../push/transport";

/** Longer than any quiet hours. An older push is given up, and mail tells its news. */
const MAX_AGE_MS = 2 * DAY;

type Group = [LeasedPush, ...LeasedPush[]];

/** Sends due pushes while there is time. A batch goes at once, so a slow service costs one wait. */
export async function sendPushes(
  services: Services,
  transport: PushTransport,
  hasTime: () => boolean,
): Promise<void> {
  const { db, now } = services;
  do {
    const pushes = await leasePushes(db, now());
    if (pushes.length === 0) return;
    const sending = groupsOf(pushes, ({ memberId }) => memberId).map((group) =>
      pushToMember(services, transport, group).catch((error: unknown) => {
        logError("push", error, { row: group[0].outboxId, game: group[0].gameId });
        return retryPushes(db, group, now(), { problem: "Vigil could not prepare this push." });
      }),
    );
    await Promise.all(sending);
  } while (hasTime());
}

function groupsOf(pushes: LeasedPush[], keyOf: (push: LeasedPush) => string): Group[] {
  const groups = new Map<string, Group>();
  for (const push of pushes) groups.set(keyOf(push), [push, ...(groups.get(keyOf(push)) ?? [])]);
  return [...groups.values()];
}

async function pushToMember(
  services: Services,
  transport: PushTransport,
  pushes: Group,
): Promise<void> {
  const { db, settings } = services;
  const now = services.now();
  const [{ gameId, memberId, userId }] = pushes;
  let rest: LeasedPush[] = pushes;
  async function drop(why: string, isDropped: (push: LeasedPush) => boolean): Promise<void> {
    await settlePushes(db, rest.filter(isDropped), "dropped", now, why);
    rest = rest.filter((push) => !isDropped(push));
  }

  await drop("It is too old.", ({ createdAt }) => after(createdAt, MAX_AGE_MS) < now);
  await drop("The device is signed out.", ({ signedInUntil }) => signedInUntil <= now);
  await drop("Our keys changed.", ({ serverKey }) => serverKey !== settings.pushKeys?.publicKey);
  const addressee = rest.length > 0 && (await findAddressee(db, memberId));
  const table = addressee && (await loadGame(db, gameId));
  const seat = table && table.seats.find(({ member }) => member.id === memberId);
  if (!addressee || !table || !seat) return drop("They have left the game.", () => true);
  await drop("Declined by their settings.", ({ intent }) => isDeclined(addressee.level, intent));
  const morning = quietEnds(addressee.hours, now);
  if (morning) return holdPushes(db, rest, morning);

  const context = mailContextFor(services, table, seat, addressee);
  const waiting = (await readWaitingGames(db, userId)).map(({ id }) => id);
  const notices = groupsOf(rest, ({ deviceId, intent }) => deviceId + noticeKindOf(intent));
  await Promise.all(notices.map((group) => sendNotice(context, transport, group, waiting)));
}

/** Sends one device one notice, for all of these pushes, and records what came of it. */
async function sendNotice(
  context: MailContext,
  transport: PushTransport,
  pushes: Group,
  waiting: string[],
): Promise<void> {
  const { db, now } = context;
  const [first] = pushes;
  const intents = pushes.map(({ intent }) => intent);
  const notice = await composeNotice(context, noticeKindOf(first.intent), intents);
  if (!notice) return settlePushes(db, pushes, "dropped", now, "There was nothing left to tell.");
  const answer = await transport(first, { ...notice, waiting });
  switch (answer.kind) {
    case "accepted":
      return settlePushes(db, pushes, "sent", now);
    case "gone":
      return forgetEndpoint(db, first.endpoint);
    case "rejected":
      return settlePushes(db, pushes, "failed", now, answer.problem);
    case "later":
      return retryPushes(db, pushes, now, answer);
  }
}
