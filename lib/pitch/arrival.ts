import type { Db } from "@/db/connection";
import { findRuleset } from "@/lib/rulesets/registry";

/**
 * Where someone goes on taking a seat: to the ruleset's primer if they are about to play it for the
 * first time, and otherwise to the table.
 */
export async function arrivalPath(db: Db, gameId: string, userId: string): Promise<string> {
  const theirs = await db
    .selectFrom("members")
    .innerJoin("seats", "seats.id", "members.seatId")
    .innerJoin("games", "games.id", "members.gameId")
    .select(["games.id", "games.ruleset"])
    .where("members.userId", "=", userId)
    .where("games.kind", "=", "real")
    .where("seats.role", "!=", "spectator")
    .execute();
  const ruleset = theirs.find(({ id }) => id === gameId)?.ruleset ?? "";
  const isFirst = theirs.filter((game) => game.ruleset === ruleset).length === 1;
  return `/games/${gameId}${isFirst && findRuleset(ruleset)?.introduction ? "/welcome" : ""}`;
}
