import { randomUUID } from "node:crypto";
import type { Db } from "@/db/connection";
import type { Link } from "../letters/letter";

export interface ShownMail {
  id: string;
  recipient: string;
  subject: string;
  html: string;
  text: string;
  link: Link | null;
  createdAt: Date;
}

/**
 * A practice table's mail, or local mode's inbox if `gameId` is `null`, newest first. Both hold
 * secrets, so the caller must have checked the reader's seat or the local key.
 */
export function readShownMail(db: Db, gameId: string | null, limit = 100): Promise<ShownMail[]> {
  return db
    .selectFrom("shownMail")
    .select(["id", "recipient", "subject", "html", "text", "link", "createdAt"])
    .where("gameId", gameId ? "=" : "is", gameId)
    .orderBy("seq", "desc")
    .limit(limit)
    .execute();
}

export async function showMail(
  db: Db,
  gameId: string | null,
  mail: Omit<ShownMail, "id">,
): Promise<void> {
  await db
    .insertInto("shownMail")
    .values({ id: randomUUID(), gameId, ...mail, link: mail.link && JSON.stringify(mail.link) })
    .execute();
}
