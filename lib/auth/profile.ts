import type { Db } from "@/db/connection";

/** Keeps the name that someone gave at a table, to suggest it at their next one. */
export async function rememberName(db: Db, userId: string, name: string): Promise<void> {
  await db.updateTable("User").set({ name }).where("id", "=", userId).execute();
}

/** Takes the browser's word for a person's time zone, unless they have one already. */
export async function suggestTimeZone(db: Db, userId: string, timeZone: string): Promise<void> {
  if (!isTimeZone(timeZone)) return;
  await db
    .updateTable("User")
    .set({ timeZone })
    .where("id", "=", userId)
    .where("timeZone", "is", null)
    .execute();
}

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** The id of the account that has this address, if any does. */
export async function ownerOf(db: Db, email: string): Promise<string | undefined> {
  const user = await db
    .selectFrom("User")
    .select("id")
    .where("email", "=", email)
    .executeTakeFirst();
  return user?.id;
}
