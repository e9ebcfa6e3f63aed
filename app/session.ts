import { redirect } from "next/navigation";
import { after } from "next/server";
import { cache } from "react";
import { liveWorld } from "@/lib/games/world";
import { logError } from "@/lib/log";
import { drainOutbox } from "@/lib/notify/drain";
import { refuse } from "@/lib/result";
import { auth } from "./auth";

export interface User {
  id: string;
  email: string;
  name: string | null;
}

export const SIGNED_OUT = refuse("signed-out", "You have been signed out. Your words are kept.");

export const currentUser = cache(async (): Promise<User | null> => {
  const user = (await auth())?.user;
  return user?.id && user.email
    ? { id: user.id, email: user.email, name: user.name ?? null }
    : null;
});

/** The signed-in person. Anyone else signs in first, and then comes back to `path`. */
export async function requireUser(path: string): Promise<User> {
  return (await currentUser()) ?? redirect(`/sign-in?next=${encodeURIComponent(path)}`);
}

/** Sends what mail is due once the answer has gone. The tick catches whatever this misses. */
export function sendMailAfterwards(): void {
  after(() => drainOutbox(liveWorld()).catch((error: unknown) => logError("sending mail", error)));
}
