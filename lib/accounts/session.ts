import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { prepared } from "@/db/prepared";

export interface User {
  id: string;
  email: string;
  name: string | null;
}

/** A session cookie's token, and the time to check its expiry against. */
export interface SignIn {
  token: string;
  now: Date;
}

/** The cookie in which Auth.js keeps the token. */
export function sessionCookie(origin: string): string {
  return `${origin.startsWith("https:") ? "__Secure-" : ""}authjs.session-token`;
}

/** The id of whoever is signed in, or null, for use inside a query. */
export function signedIn({ token, now }: SignIn): RawBuilder<string | null> {
  return sql`(select user_id from session join "user" account on account.id = user_id
    where session_token = ${token} and expires > ${now} and suspended_at is null)`;
}

const selectUser = prepared((db, signIn: SignIn) =>
  db
    .selectFrom("User")
    .select(["id", "email", "name"])
    .where("id", "=", signedIn(signIn).$notNull()),
);

/**
 * The signed-in user, by our own query. Auth.js's lookup answers "nobody" when the database is
 * down, and takes longer than the rest of a small page.
 */
export async function findSignedIn(db: Db, signIn: SignIn): Promise<User | null> {
  return (await selectUser(db, signIn))[0] ?? null;
}

export async function endSession(db: Db, token: string): Promise<void> {
  await db.deleteFrom("Session").where("sessionToken", "=", token).execute();
}
