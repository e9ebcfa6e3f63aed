import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import type { Seat } from "@/lib/game/loaded-game";
import { hoursOf, type MailLevel, type StoredHours } from "../preferences/addressee";
import { longestWait, quietEnds } from "../preferences/hours";
import { ATTEMPTS_BEFORE_WARNING } from "./trouble";

/** What became of one mail. `sending` is one that nothing holds back. */
export type Mailing = "sent" | "sending" | "waiting" | "failed";

export interface SeatReach {
  /** Why mail doesn't reach them, if it doesn't. */
  obstacle: "refused" | "off" | "delayed" | null;
  /** The longest that their own settings can hold a turn's mail, and which setting does it. */
  wait: { hours: number; by: "digest" | "quiet" };
  /** Their latest nudge. */
  nudge: Mailing;
}

/** How well mail reaches a GM's table. It holds no address, and nothing that a mail server said. */
export interface Reach {
  seats: Record<string, SeatReach>;
  /** By id. An invitation is missing once the record of its mail has been swept away. */
  invitations: Record<string, Mailing>;
}

interface MailRow {
  status: "pending" | "sent" | "dropped" | "failed";
  attempts: number;
}

interface SeatRow extends StoredHours {
  seatId: string;
  level: MailLevel;
  isRefused: boolean;
  isDelayed: boolean;
  nudge: MailRow | null;
}

type Stored = { seats: SeatRow[]; invitations: (MailRow & { id: string })[] } | null;

/**
 * Null unless the member is the GM. Only the mail of public turns counts as delayed, or an outage
 * would show who has a secret one.
 */
export function reachOf(gameId: string, memberId: string | null): RawBuilder<Stored> {
  return sql`(select json_build_object(
    'seats', (select coalesce(json_agg(json_build_object(
        'seatId', members.seat_id, 'level', coalesce(level, 'all'), 'timeZone', time_zone,
        'quietFrom', quiet_from, 'quietUntil', quiet_until, 'digestHour', digest_hour,
        'isRefused', exists (
          select from mail_failures where user_id = "user".id and address = email),
        'isDelayed', exists (
          select from outbox join turns on turns.game_id = members.game_id
            and turns.id::text = intent ->> 'turnId' and 'table' = any (turns.audience)
          where lane = members.id and status = 'pending'
            and attempts >= ${sql.lit(ATTEMPTS_BEFORE_WARNING)}),
        'nudge', (
          select json_build_object('status', status, 'attempts', attempts) from outbox
          where member_id = members.id and intent ->> 'kind' = 'reminder'
            and intent ->> 'isNudge' = 'true'
            and exists (select from turns where seat_id = members.seat_id
              and turns.game_id = members.game_id and nudged_at is not null)
          order by created_at desc limit 1))), '[]')
      from members
      join "user" on "user".id = members.user_id
      left join member_mail on member_mail.member_id = members.id
      left join mail_hours on mail_hours.user_id = "user".id
      where members.game_id = ${gameId} and left_at is null and members.id <> gm.id),
    'invitations', (select coalesce(json_agg(json_build_object(
        'id', intent ->> 'invitationId', 'status', status, 'attempts', attempts)
        order by created_at), '[]')
      from outbox where game_id = ${gameId} and member_id is null
        and intent ->> 'kind' = 'invitation'
        and exists (select from invitations where game_id = ${gameId}
          and used_at is null and revoked_at is null and id::text = intent ->> 'invitationId')))
    from members gm join seats on seats.id = gm.seat_id
    where gm.id = ${memberId} and seats.role = 'gm')`;
}

function mailingOf({ status, attempts }: MailRow): Mailing {
  if (status === "pending") return attempts > 0 ? "waiting" : "sending";
  return status === "sent" ? "sent" : "failed";
}

function seatReach(row: SeatRow, now: Date): SeatReach {
  const { level, isRefused, isDelayed } = row;
  const hours = hoursOf(row);
  const obstacle = level === "none" ? "off" : isRefused ? "refused" : isDelayed ? "delayed" : null;
  const isDigest = level === "digest";
  let nudge = row.nudge ? mailingOf(row.nudge) : "sent";
  // The GM's page is drawn before the nudge is tried, so say what is going to happen to it.
  if (nudge === "sending" && (isDigest || isDelayed || quietEnds(hours, now))) nudge = "waiting";
  if (isRefused || (level === "none" && nudge !== "sent")) nudge = "failed";
  const wait = { hours: longestWait(level, hours), by: isDigest ? "digest" : "quiet" } as const;
  return { obstacle, wait, nudge };
}

export function toReach(stored: Stored, now: Date): Reach {
  const { seats = [], invitations = [] } = stored ?? {};
  return {
    seats: Object.fromEntries(seats.map((row) => [row.seatId, seatReach(row, now)])),
    invitations: Object.fromEntries(invitations.map((row) => [row.id, mailingOf(row)])),
  };
}

/** Empty for all but the GM. */
export async function readReach(db: Db, me: Seat, now: Date): Promise<Reach> {
  return toReach(await selectValue(db, reachOf(me.gameId, me.member.id)), now);
}
