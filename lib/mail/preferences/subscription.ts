import { sql } from "kysely";
import type { Db } from "@/db/connection";
import type { Services } from "@/lib/platform/services";
import { LAST_LEVEL_WITH_MAIL, rescheduleWaitingMail } from "./preferences";

/** All that an unsubscribe link may tell whoever holds it. */
interface Subscription {
  gameId: string;
  title: string;
  isSubscribed: boolean;
}

function isToken(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}

export async function findSubscription(db: Db, token: string): Promise<Subscription | null> {
  if (!isToken(token)) return null;
  const row = await db
    .selectFrom("memberMail")
    .innerJoin("members", "members.id", "memberMail.memberId")
    .innerJoin("games", "games.id", "members.gameId")
    .select(["members.gameId", "games.title", "memberMail.level", "members.leftAt"])
    .where("unsubscribeToken", "=", token)
    .executeTakeFirst();
  if (!row || row.leftAt) return null;
  return { gameId: row.gameId, title: row.title, isSubscribed: row.level !== "none" };
}

/** Turns one game's mail off, or back to what it was. Returns false for an unknown token. */
export async function setSubscribed(
  services: Services,
  token: string,
  isOn: boolean,
): Promise<boolean> {
  if (!isToken(token)) return false;
  const row = await services.db
    .updateTable("memberMail")
    .set({
      level: isOn ? sql`coalesce(${LAST_LEVEL_WITH_MAIL}, 'all')` : "none",
      levelBeforeNone: LAST_LEVEL_WITH_MAIL,
    })
    .where("unsubscribeToken", "=", token)
    .returning("memberId")
    .executeTakeFirst();
  if (row) await rescheduleWaitingMail(services, row.memberId);
  return Boolean(row);
}
