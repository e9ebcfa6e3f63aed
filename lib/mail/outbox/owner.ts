import type { Db } from "@/db/connection";

/** The id of the account that has this address, if any does. */
export async function ownerOf(db: Db, email: string): Promise<string | undefined> {
  const user = await db
    .selectFrom("User")
    .select("id")
    .where("email", "=", email)
    .executeTakeFirst();
  return user?.id;
}
