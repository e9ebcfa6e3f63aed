import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import { onlyRow, prepared } from "@/db/prepared";
import { signedIn, type SignIn } from "@/lib/accounts/session";
import type { Caller } from "@/lib/game/loaded-game";
import { isId } from "@/lib/platform/ids";

function pulseOf(
  { gameId, seatId }: Omit<Caller, "userId">,
  userId: string | RawBuilder<string | null>,
): RawBuilder<number | null> {
  return sql`(
    select coalesce((games.pulses ->> members.seat_id::text)::int, 0)
    from members join games on games.id = members.game_id
    where game_id = ${gameId} and seat_id = ${seatId} and user_id = ${userId} and left_at is null)`;
}

/** A seat's pulse: a counter that goes up whenever the seat has something new to see. */
export async function readPulse(db: Db, caller: Caller): Promise<number | null> {
  if (!isId(caller.gameId) || !isId(caller.seatId)) return null;
  return selectValue(db, pulseOf(caller, caller.userId));
}

export interface Poll {
  isSignedIn: boolean;
  /** `null` unless they hold that seat. */
  pulse: number | null;
  /** Whether any mail is due, in any game. The poll's request then sends it. */
  isMailDue: boolean;
}

const selectPoll = prepared((db, asked: SignIn & Omit<Caller, "userId">) =>
  db.selectNoFrom([
    sql<boolean>`${signedIn(asked)} is not null`.as("isSignedIn"),
    pulseOf(asked, signedIn(asked)).as("pulse"),
    sql<boolean>`coalesce(
      (select min(due_at) from outbox where status = 'pending') <= ${asked.now}, false)`.as(
      "isMailDue",
    ),
  ]),
);

const NO_ID = "00000000-0000-0000-0000-000000000000";

/** Answers an open page's poll, including the check of its session, in one query. */
export async function readPoll(
  db: Db,
  signIn: SignIn,
  seat: Omit<Caller, "userId">,
): Promise<Poll> {
  const isValid = isId(seat.gameId) && isId(seat.seatId);
  const ids = isValid ? seat : { gameId: NO_ID, seatId: NO_ID };
  return onlyRow(await selectPoll(db, { ...signIn, ...ids }));
}
