import { keyedDigest, newToken } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { after, DAY } from "@/lib/platform/time";
import { endSession } from "./session";

/** How long a session lasts after it was last renewed. */
export const SESSION_MS = 90 * DAY;

/** How long the browser that signed in may repeat its request, in case the answer was lost. */
export const RETRY_MS = 10 * 60_000;

/** The browser that is signing in. */
export interface Browser {
  /** Its name in the account's list of devices, such as "Firefox on Android". */
  device?: string | null;
  /** A secret of that browser, the same for each try of one request. */
  retryKey?: string | null;
  /** The session in its cookie, which a new one replaces. */
  formerToken?: string;
}

export interface NewSession {
  sessionToken: string;
  userId: string;
  expires: Date;
}

/** A retry has the same proof and key, so it gets the same token and finds its session. */
function tokenFor({ settings }: Services, proof: string, retryKey: string): string {
  return keyedDigest(settings.authSecret, ["session", proof, retryKey]);
}

/** Signs a browser in. `proof` names the single-use secret that it has just spent. */
export async function startSession(
  services: Services,
  userId: string,
  proof: string,
  { device, retryKey, formerToken }: Browser,
): Promise<NewSession> {
  const signedInAt = services.now();
  const session = {
    sessionToken: retryKey ? tokenFor(services, proof, retryKey) : newToken(),
    userId,
    expires: after(signedInAt, SESSION_MS),
  };
  await services.db
    .insertInto("Session")
    .values({ ...session, device, signedInAt })
    .onConflict((conflict) => conflict.column("sessionToken").doNothing())
    .execute();
  if (formerToken && formerToken !== session.sessionToken)
    await endSession(services.db, formerToken);
  return session;
}

/** The session that this browser has just started with this proof, if it has not been ended. */
export async function sessionToRetry(
  services: Services,
  proof: string,
  { retryKey }: Browser,
): Promise<NewSession | undefined> {
  if (!retryKey) return undefined;
  return services.db
    .selectFrom("Session")
    .select(["sessionToken", "userId", "expires"])
    .where("sessionToken", "=", tokenFor(services, proof, retryKey))
    .where("signedInAt", ">", after(services.now(), -RETRY_MS))
    .executeTakeFirst();
}
