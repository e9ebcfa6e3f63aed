import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { after } from "next/server";
import { cache } from "react";
import { findSignedIn, sessionCookie, type SignIn, type User } from "@/lib/accounts/session";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { logError } from "@/lib/platform/log";
import { refuse } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";

export type { User };

export const SIGNED_OUT = refuse("signed-out", "You have been signed out. Your words are kept.");

/** What the browser presents, which may have expired or be made up. */
export async function signInFromCookie(): Promise<SignIn | null> {
  const { settings, now } = liveServices();
  const token = (await cookies()).get(sessionCookie(settings.origin))?.value;
  return token && /^[\w-]+$/.test(token) ? { token, now: now() } : null;
}

export const currentUser = cache(async (): Promise<User | null> => {
  const signIn = await signInFromCookie();
  return signIn && findSignedIn(liveServices().db, signIn);
});

/** The signed-in person. Anyone else signs in first, and then comes back to `path`. */
export async function requireUser(path: string): Promise<User> {
  return (await currentUser()) ?? redirect(`/sign-in?next=${encodeURIComponent(path)}`);
}

/** Sends what mail is due once the answer has gone. The tick catches whatever this misses. */
export function sendMailAfterwards(): void {
  after(() =>
    drainOutbox(liveServices()).catch((error: unknown) => logError("sending mail", error)),
  );
}
