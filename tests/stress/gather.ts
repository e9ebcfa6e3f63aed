import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { replayGame } from "@/lib/game/event-log";
import { loadGame } from "@/lib/game/load-game";
import type { LoadedGame } from "@/lib/game/loaded-game";
import type { Evidence, OpenTurnMail, OpenTurnPush, StoredGame } from "./evidence";
import { PROSE_MARKER, type StressGame } from "./games";
import type { Site } from "./site";

type Stored = Pick<
  Evidence,
  "postedKeys" | "games" | "openTurns" | "mails" | "pushes" | "turnsToPush" | "messageIdHistory"
>;

/**
 * Reads what the database and the mail server hold, after play has ended and the last mail has
 * gone.
 */
export async function readStored(
  { services: { db }, smtp, push }: Site,
  played: StressGame[],
): Promise<Stored> {
  const games: StoredGame[] = [];
  const openTurns: OpenTurnMail[] = [];
  for (const game of played) {
    const table = await loadGame(db, game.id);
    if (!table) throw new Error(`Game ${game.id} is gone.`);
    games.push(await storedGame(db, table));
    openTurns.push(...(await turnMail(db, table, game)));
  }
  const posts = await db.selectFrom("posts").select("body").execute();
  const keyIn = new RegExp(`${PROSE_MARKER} of (\\S+)`);
  const messageIdHistory = await sql<
    Evidence["messageIdHistory"][number]
  >`table stress_message_ids`.execute(db);
  return {
    games,
    openTurns,
    turnsToPush: await turnsToPush(db),
    postedKeys: posts.flatMap(({ body }) => keyIn.exec(body)?.[1] ?? []),
    messageIdHistory: messageIdHistory.rows,
    pushes: push.received.map(({ to, notice: { tag } }) => ({
      to,
      tag,
      isToMember: played.some(
        ({ id, apiSeats }) => tag.endsWith(id) && apiSeats.some(({ email }) => email === to),
      ),
    })),
    mails: smtp.received.map(({ messageId = "", recipients }) => ({
      messageId,
      to: recipients.join(),
    })),
  };
}

async function storedGame(db: Db, { game, ruleset, state }: LoadedGame): Promise<StoredGame> {
  const events = db.selectFrom("events").select("seq").where("gameId", "=", game.id);
  return {
    id: game.id,
    state,
    // Through JSON, as the stored state has been.
    replayed: JSON.parse(JSON.stringify(await replayGame(db, game, ruleset))),
    lastEvent: game.lastEvent,
    events: (await events.orderBy("seq").execute()).map(({ seq }) => seq),
  };
}

async function turnMail(db: Db, table: LoadedGame, game: StressGame): Promise<OpenTurnMail[]> {
  const rows = await db
    .selectFrom("outbox")
    .select(["messageId", sql<string>`intent ->> 'turnId'`.as("turnId")])
    .where("gameId", "=", game.id)
    .where(sql`intent ->> 'kind'`, "=", "turn")
    .execute();
  return table.turns.map(({ id, seatId }) => ({
    id,
    email: game.apiSeats.find((apiSeat) => apiSeat.seatId === seatId)?.email ?? "",
    messageIds: rows.flatMap(({ turnId, messageId }) => (turnId === id && messageId) || []),
  }));
}

async function turnsToPush(db: Db): Promise<OpenTurnPush[]> {
  const { rows } = await sql<OpenTurnPush>`
    select turns.id, turns.game_id, email, push.status
    from turns
    join members on members.seat_id = turns.seat_id
    join "user" on "user".id = members.user_id
    left join outbox on intent ->> 'kind' = 'turn' and intent ->> 'turnId' = turns.id::text
    left join outbox_pushes push on push.outbox_id = outbox.id
    where turns.opened_at > (
      select max(created_at) from push_devices join session using (session_token)
      where session.user_id = members.user_id)`.execute(db);
  return rows;
}
