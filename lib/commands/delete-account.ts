import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { say } from "@/lib/engine/phrase";
import { isId } from "@/lib/games/load-table";
import { isOccupied, membersOf } from "@/lib/games/table";
import type { World } from "@/lib/games/world";
import { logError } from "@/lib/log";
import { DONE, refuse, type Result } from "@/lib/result";
import type { Change } from "./change/change";
import { addNotice } from "./change/entries";
import { summonHeirs } from "./change/summons";
import { reportEmptySeat, vacate } from "./change/vacate";
import { inTransaction, transactUnseated } from "./transact";

export const ANONYMOUS = "Someone who left";

/**
 * Erases a person. What they posted stays in its games, under no name, and those games go on.
 * Each game is left in a transaction of its own, so a run that breaks off can simply be repeated.
 */
export async function deleteAccount(world: World, userId: string): Promise<Result> {
  const { db } = world;
  const user = isId(userId)
    ? await db.selectFrom("User").select("email").where("id", "=", userId).executeTakeFirst()
    : undefined;
  if (!user) return refuse("not-found", "That account doesn't exist, or is already deleted.");

  const games = await gamesOf(db, userId).where("games.kind", "=", "real").execute();
  for (const { id: gameId } of games) {
    // A game that can't be loaded must not keep someone's data alive: `erase` unseats them anyway.
    await transactUnseated(world, gameId, (change) => depart(change, userId)).catch(
      (error: unknown) => logError("A deleted account could not leave a game", error, { gameId }),
    );
  }
  return inTransaction(db, (trx) => erase(trx, userId, user.email, world.now()));
}

function gamesOf(db: Db, userId: string) {
  return db
    .selectFrom("games")
    .select("games.id")
    .where(
      "games.id",
      "in",
      db.selectFrom("members").select("gameId").where("userId", "=", userId),
    );
}

async function depart(change: Change, userId: string): Promise<Result> {
  const { table } = change;
  for (const member of membersOf(table)) if (member.userId === userId) member.name = ANONYMOUS;
  change.stirred.add("table");
  for (const seat of table.seats) {
    if (seat.member.userId !== userId || !isOccupied(seat)) continue;
    const who = seat.role === "gm" ? `The ${table.ruleset.gmTitle}` : `A ${seat.role}`;
    addNotice(change, say`${who} has left Vigil.`);
    await vacate(change, seat);
    reportEmptySeat(change, seat);
  }
  summonHeirs(change);
  return DONE;
}

/** Sessions and drafts go with the account's row. */
async function erase(db: Db, userId: string, email: string, now: Date): Promise<Result> {
  const theirs = db.selectFrom("members").select("id").where("userId", "=", userId);
  const practice = gamesOf(db, userId).where("games.kind", "=", "practice");
  const asked = db.selectFrom("addressChanges").select("address").where("userId", "=", userId);
  const deletions = [
    db.deleteFrom("games").where("id", "in", practice),
    db.deleteFrom("outbox").where((eb) => eb("memberId", "in", theirs).or("address", "=", email)),
    db
      .deleteFrom("outbox")
      .where("address", "in", asked)
      .where(sql`intent ->> 'kind'`, "=", "new-address"),
    db.deleteFrom("requests").where("memberId", "in", theirs),
    db.deleteFrom("invitations").where("email", "=", email),
    db.deleteFrom("shownMail").where("recipient", "=", email),
    db.deleteFrom("VerificationToken").where("identifier", "=", email),
  ];
  for (const deletion of deletions) await deletion.execute();
  await db
    .updateTable("members")
    .set({ name: ANONYMOUS, leftAt: sql`coalesce(left_at, ${now})`, awayUntil: null })
    .where("userId", "=", userId)
    .execute();
  await db.deleteFrom("User").where("id", "=", userId).execute();
  return DONE;
}
