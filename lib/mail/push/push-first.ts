import { sql } from "kysely";
import type { Db } from "@/db/connection";
import type { Reader } from "@/lib/game/audience";
import { DONE, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { after, HOUR, later } from "@/lib/platform/time";
import { isUnreadBy } from "@/lib/timeline/unread";
import type { LeasedRow } from "../outbox/queue";
import type { MailLevel } from "../preferences/addressee";
import { rescheduleInEveryGame } from "../preferences/preferences";

/** How long mail waits after a push, for someone who chose push first. */
export const PUSH_FIRST_HOURS = 4;

/** How soon mail looks again at a push that has not been tried yet. */
const LOOK_AGAIN_MS = 60_000;

/** A reminder is not among these. It is the warning before a default, and a push may go unseen. */
const KINDS_THAT_WAIT = ["turn", "mention", "whisper"];

export async function readPushFirst(db: Db, userId: string): Promise<boolean> {
  const chosen = db.selectFrom("pushFirst").select("userId").where("userId", "=", userId);
  return (await chosen.executeTakeFirst()) !== undefined;
}

export async function savePushFirst(
  services: Services,
  userId: string,
  isFirst: boolean,
): Promise<Result> {
  const { db } = services;
  if (isFirst) {
    const choice = db.insertInto("pushFirst").values({ userId });
    await choice.onConflict((conflict) => conflict.doNothing()).execute();
    return DONE;
  }
  await db.deleteFrom("pushFirst").where("userId", "=", userId).execute();
  await rescheduleInEveryGame(services, userId);
  return DONE;
}

interface MailAfterPush {
  /** Rows whose push may yet be enough. */
  held: { rows: LeasedRow[]; until: Date }[];
  /** Rows about a post that was pushed, and has been read since. */
  read: LeasedRow[];
  /** Rows to mail as usual. They include any whose push failed. */
  rest: LeasedRow[];
}

/** Sorts a member's due mail by what became of its pushes, if they chose push first. */
export async function sortByPush(
  { db, settings, now }: Services,
  reader: Reader,
  level: MailLevel,
  rows: LeasedRow[],
): Promise<MailAfterPush> {
  const mayWait = rows.filter(({ intent }) => KINDS_THAT_WAIT.includes(intent.kind));
  // A digest is one mail a day already, so it waits for no push.
  const isPossible = settings.pushKeys && level !== "digest" && mayWait.length > 0;
  const pushes = isPossible ? await pushesOf(db, reader, mayWait) : [];
  const sorted: MailAfterPush = { held: [], read: [], rest: [] };
  for (const row of rows) {
    const { sentAt, untriedAt, isRead } = pushes.find(({ id }) => id === row.id) ?? {};
    const until = sentAt
      ? after(sentAt, PUSH_FIRST_HOURS * HOUR)
      : untriedAt && after(later(untriedAt, now()), LOOK_AGAIN_MS);
    if (sentAt && isRead) sorted.read.push(row);
    else if (until && until > now()) sorted.held.push({ rows: [row], until });
    else sorted.rest.push(row);
  }
  return sorted;
}

interface PushesOfRow {
  id: string;
  /** When a push service first accepted one. */
  sentAt: Date | null;
  /** When one that has never been tried is due. */
  untriedAt: Date | null;
  isRead: boolean;
}

async function pushesOf(db: Db, reader: Reader, rows: LeasedRow[]): Promise<PushesOfRow[]> {
  const found = await sql<PushesOfRow>`
    select outbox.id,
      min(push.settled_at) filter (where push.status = 'sent') as sent_at,
      min(push.due_at) filter (where push.status = 'pending' and push.attempts = 0) as untried_at,
      exists (select from entries
        where entries.id = (outbox.intent ->> 'entryId')::uuid and not ${isUnreadBy(reader)}
      ) as is_read
    from outbox
    join members on members.id = outbox.member_id
    join push_first using (user_id)
    join outbox_pushes push on push.outbox_id = outbox.id
    where outbox.id = any (${rows.map(({ id }) => id)}::uuid[])
    group by outbox.id`.execute(db);
  return found.rows;
}
