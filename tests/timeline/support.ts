import type { Db } from "@/db/connection";
import { selectEntries, toEntry } from "@/lib/timeline/entries";
import type { Intent } from "@/lib/transaction/outbox-row";
import type { Person } from "../support/game";

export async function postAt(db: Db, who: Person, entryId: string) {
  const reader = await who.reader();
  const row = await selectEntries(db, reader).where("entries.id", "=", entryId).executeTakeFirst();
  return row && toEntry(row, reader).post;
}

/** Who is owed a mail about an entry, as "Bo: whisper". */
export async function mailAbout(db: Db, gameId: string, entryId: string) {
  const rows = await db
    .selectFrom("outbox")
    .innerJoin("members", "members.id", "outbox.memberId")
    .select(["members.name", "outbox.intent"])
    .where("outbox.gameId", "=", gameId)
    .execute();
  return rows
    .map(({ name, intent }) => ({ name, ...(intent as Intent) }))
    .filter((row) => "entryId" in row && row.entryId === entryId)
    .map(({ name, kind }) => `${name}: ${kind}`)
    .sort();
}
