import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { onlyRow } from "@/db/prepared";
import { after, DAY } from "@/lib/platform/time";

const LISTED = 20;
/** The tick should have sent a mail that has been due for this long. */
const LATE_MS = 30 * 60_000;

/** Messages to one recipient that were stopped for one reason. */
export interface Trouble {
  /** Null for Discord, and for someone who has deleted their account. */
  to: string | null;
  problem: string;
  /** If so, they will be tried again. */
  isWaiting: boolean;
  count: number;
  /** When the latest was queued. */
  at: Date;
}

/** The last seven days, and whatever is still waiting. */
export interface OutboxReport {
  sent: number;
  waiting: number;
  /** Waiting, though due long ago. */
  late: number;
  failed: number;
  troubles: Trouble[];
}

export async function readOutboxReport(db: Db, now: Date): Promise<OutboxReport> {
  const isRecent = sql`(status = 'pending' or settled_at > ${after(now, -7 * DAY)})
    and not exists (select from games where games.id = outbox.game_id and kind <> 'real')`;
  const counts = await sql<Omit<OutboxReport, "troubles">>`
    select count(*) filter (where status = 'sent') as sent,
      count(*) filter (where status = 'pending') as waiting,
      count(*) filter (where status = 'pending' and due_at < ${after(now, -LATE_MS)}) as late,
      count(*) filter (where status = 'failed') as failed
    from outbox where ${isRecent}`.execute(db);
  const { rows } = await sql<Trouble & { isOfGame: boolean }>`
    select coalesce(address, email) as "to", problem, status = 'pending' as is_waiting,
      count(*), max(outbox.created_at) as at, bool_or(outbox.game_id is not null) as is_of_game
    from outbox left join members on members.id = member_id left join "user" on "user".id = user_id
    where status in ('pending', 'failed') and problem is not null and ${isRecent}
    group by 1, 2, 3 order by at desc limit ${LISTED}`.execute(db);
  const troubles = rows.map(({ isOfGame, problem, ...trouble }) => ({
    ...trouble,
    problem: isOfGame ? codesOnly(problem) : problem.replace(/\S*(:\/\/|token=)\S*/g, "(a link)"),
  }));
  return { ...onlyRow(counts.rows), troubles };
}

/** By the middle number of an RFC 3463 status code. */
const MEANINGS: Record<string, string> = {
  1: "an address is wrong",
  2: "the mailbox is full or closed",
  7: "the sender or the mail is not allowed",
};

/** The causes that Vigil words itself. */
const OURS = /^(No answer from [\w ]+( \(\w+\))?|Discord answered \d+|Vigil could not [a-z ]+)\.$/;

/** A refusal or a bounce may quote the mail, so only its codes are shown for a game's. */
function codesOnly(problem: string): string {
  if (OURS.test(problem)) return problem;
  const [status, subject = ""] = /\b[45]\.(\d)\.\d{1,3}\b/.exec(problem) ?? [];
  const codes = [/^[45]\d\d\b/.exec(problem)?.[0], status].filter(Boolean).join(" ");
  if (!codes) return "It could not be delivered. Your mail provider's log says why.";
  const meaning = MEANINGS[subject];
  return `The mail server answered ${codes}${meaning ? `: ${meaning}` : ""}.`;
}
