import { randomUUID } from "node:crypto";
import type { Services } from "@/lib/platform/services";

/**
 * Makes the account for an address whose mail someone has shown that they can read: by a sign-in
 * link, a code or an invitation's pass. Returns its id, or `null` if the address already has one.
 */
export async function createAccount({ db, now }: Services, email: string): Promise<string | null> {
  const created = await db
    .insertInto("User")
    .values({ id: randomUUID(), email, emailVerified: now() })
    .onConflict((conflict) => conflict.column("email").doNothing())
    .returning("id")
    .executeTakeFirst();
  return created?.id ?? null;
}

/** The id of an address's account, which is made if there is none. */
export async function findOrCreateAccount(services: Services, email: string): Promise<string> {
  const existing = services.db.selectFrom("User").select("id").where("email", "=", email);
  return (
    (await existing.executeTakeFirst())?.id ??
    (await createAccount(services, email)) ??
    // Another request has just made it.
    (await existing.executeTakeFirstOrThrow()).id
  );
}
