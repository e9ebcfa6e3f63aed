import type { Device } from "@/lib/mail/push/devices";
import { currentUser, signInFromCookie } from "./session";

/** The browser that is asking, if it is signed in. */
export async function currentDevice(): Promise<Device | null> {
  const [user, signIn] = await Promise.all([currentUser(), signInFromCookie()]);
  return user && signIn && { userId: user.id, sessionToken: signIn.token };
}
