import { KyselyAdapter } from "@auth/kysely-adapter";
import type { Adapter } from "next-auth/adapters";
import type { Db } from "@/db/connection";
import { withinLimit } from "@/lib/platform/rate-limit";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { digest } from "@/lib/platform/secrets";
import type { Settings } from "@/lib/platform/settings";

export function accountStore(db: Db): Adapter {
  // The adapter's type also asks for the OAuth table, which sign-in by mail never touches.
  return KyselyAdapter(db as unknown as Parameters<typeof KyselyAdapter>[0]);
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
