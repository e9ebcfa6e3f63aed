import { randomUUID } from "node:crypto";
import type { Services } from "@/lib/platform/services";
import { refusalToSignIn } from "./who-may-sign-in";

/**
 * Makes the account for an address whose mail someone has shown that they can read: by a sign-in
 * link, a code or an invitation's pass. Returns its id, or `null` if the address already has one.
 * Ask `refusalToSignIn` first: this throws for an address that may not have an account.
 */
export async function createAccount(services: Services, email: string): Promise<string | null> {
  const { db, now } = services;
  if (await refusalToSignIn(services, email)) throw new Error("That address may not sign in.");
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
