import type { Db } from "@/db/connection";

export interface Account {
  email: string;
  name: string | null;
  timeZone: string | null;
  /** An address that has been asked for and not yet confirmed. */
  newAddress: string | null;
}

export async function readAccount(db: Db, userId: string, now: Date): Promise<Account | undefined> {
  return db
    .selectFrom("User")
    .leftJoin("addressChanges", (join) =>
      join.onRef("userId", "=", "User.id").on("expiresAt", ">", now),
    )
    .select(["email", "name", "timeZone", "address as newAddress"])
    .where("User.id", "=", userId)
    .executeTakeFirst();
}

/** The zones to pick from. Browsers know some that aren't listed, so a person's own is added. */
export function timeZonesWith(own: string | null): string[] {
  return [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", own ?? "UTC"])].sort();
}
