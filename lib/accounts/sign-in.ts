import { KyselyAdapter } from "@auth/kysely-adapter";
import { sql } from "kysely";
import type { Adapter } from "next-auth/adapters";
import type { Db } from "@/db/connection";
import { withinLimit } from "@/lib/platform/rate-limit";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { digest } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import type { Settings } from "@/lib/platform/settings";
import { findOrCreateAccount } from "./create-account";
import { RETRY_MS, startSession, type Browser } from "./start-session";
import { refusalToSignIn } from "./who-may-sign-in";

/** Auth.js's storage, for a request from this browser. */
export function accountStore(services: Services, browser: Browser = {}): Adapter {
  const { device, retryKey } = browser;
  let usedLink = "";
  const { db, now } = services;
  // The adapter's type also asks for the OAuth table, which sign-in by mail never touches.
  const plain = KyselyAdapter(db as unknown as Parameters<typeof KyselyAdapter>[0]);
  return {
    ...plain,
    createUser: async (user) => ({ ...user, id: await findOrCreateAccount(services, user.email) }),
    createSession: ({ userId }) => startSession(services, userId, usedLink, browser),
    // Renewing also names a device that signed in before names were kept.
    updateSession: ({ sessionToken, expires }) =>
      db
        .updateTable("Session")
        .set({ expires, device: sql`coalesce(device, ${device ?? null})` })
        .where("sessionToken", "=", sessionToken)
        .returning(["sessionToken", "userId", "expires"])
        .executeTakeFirst(),
    async useVerificationToken({ identifier, token }) {
      // The link is dead, and the next mail that they ask for says why.
      if (await refusalToSignIn(services, identifier)) return null;
      usedLink = token;
      if (!retryKey) return (await plain.useVerificationToken?.({ identifier, token })) ?? null;
      // The link's row is kept under a name that takes both the link and the key to find.
      const used = digest(`${token} ${retryKey}`);
      const latest = new Date(now().getTime() + RETRY_MS);
      const row = await db
        .updateTable("VerificationToken")
        .set({ token: used, expires: sql`least(expires, ${latest})` })
        .where("token", "in", [token, used])
        .where("identifier", "=", identifier)
        .returning("expires")
        .executeTakeFirst();
      return row ? { identifier, token, expires: row.expires } : null;
    },
  };
}

/** Counts a sign-in mail against its address and the client that asked for it. */
export async function maySendSignIn(
  db: Db,
  settings: Settings,
  asker: { email: string; client: string },
  now: Date,
): Promise<Result> {
  const limits = [
    ["client", asker.client, settings.signInMailsPerClient, "from one network"],
    ["address", asker.email, settings.signInMailsPerHour, "for one address"],
  ] as const;
  for (const [kind, who, most, scope] of limits) {
    const key = `sign-in:${kind}:${digest(who)}`;
    if (await withinLimit(db, { key, most, seconds: 3600 }, now)) continue;
    return refuse(
      "rate-limited",
      `Vigil sends at most ${most} sign-in links an hour ${scope}. Use one that has arrived, or try again later.`,
    );
  }
  return DONE;
}

/** Where to go after signing in: the path that was asked for if it is on this site, else "/". */
export function returnPath(asked: unknown): string {
  return typeof asked === "string" && /^\/(?![/\\])[!-~]*$/.test(asked) ? asked : "/";
}

/** The `returnPath` in one of Auth.js's callback URLs, whatever host that names. */
export function callbackPath(url: string): string {
  const to = URL.parse(url, "http://localhost");
  return returnPath(to && to.pathname + to.search + to.hash);
}
