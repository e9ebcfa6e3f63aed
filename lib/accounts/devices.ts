import type { Db } from "@/db/connection";
import { digest } from "@/lib/platform/secrets";
import { DAY } from "@/lib/platform/time";
import { signedIn, type SignIn } from "./session";
import { SESSION_MS } from "./start-session";

/** A browser or an installed app that is signed in. */
export interface Device {
  /** A digest, since the session's token must not reach a page. */
  id: string;
  name: string | null;
  signedInAt: Date | null;
  /** Whole days since its session was renewed, which a visit does at most once a day. */
  idleDays: number;
  isThisOne: boolean;
}

function sessionsOf(db: Db, signIn: SignIn) {
  return db
    .selectFrom("Session")
    .select(["sessionToken", "device", "signedInAt", "expires"])
    .where("userId", "=", signedIn(signIn).$notNull())
    .where("expires", ">", signIn.now)
    .orderBy("expires", "desc")
    .execute();
}

/** The account's devices: the one that asks, then the most recently used. */
export async function readDevices(db: Db, signIn: SignIn): Promise<Device[]> {
  const sessions = await sessionsOf(db, signIn);
  return sessions
    .map(({ sessionToken, device, signedInAt, expires }) => ({
      id: digest(sessionToken),
      name: device,
      signedInAt,
      idleDays: Math.floor((signIn.now.getTime() + SESSION_MS - expires.getTime()) / DAY),
      isThisOne: sessionToken === signIn.token,
    }))
    .toSorted((a, b) => Number(b.isThisOne) - Number(a.isThisOne));
}

/** Signs out one of the account's other devices, or with `"others"` all of them. */
export async function signOutDevices(db: Db, signIn: SignIn, which: string): Promise<void> {
  const tokens = (await sessionsOf(db, signIn))
    .map(({ sessionToken }) => sessionToken)
    .filter((token) => token !== signIn.token && (which === "others" || which === digest(token)));
  if (tokens.length > 0)
    await db.deleteFrom("Session").where("sessionToken", "in", tokens).execute();
}
