import { cookies, headers } from "next/headers";
import { userAgentFromString } from "next/server";
import { sessionCookie } from "@/lib/accounts/session";
import type { Browser, NewSession } from "@/lib/accounts/start-session";
import { settings } from "@/lib/platform/settings";
import { signInFromCookie } from "./session";

/** Such as "Firefox on Android". The rest of the User-Agent header is not kept. */
export function deviceName(sent: Headers): string | null {
  const { browser, os, device } = userAgentFromString(sent.get("user-agent") ?? "");
  const system = device.vendor === "Apple" ? device.model?.replace("Macintosh", "Mac") : os.name;
  const parts = [browser.name?.replace(/^Mobile /, ""), system];
  return parts.filter(Boolean).join(" on ").slice(0, 60) || null;
}

/** The browser that sent a form which signs in. */
export async function browserOf(form: FormData): Promise<Browser> {
  return {
    device: deviceName(await headers()),
    retryKey: form.get("key")?.toString(),
    formerToken: (await signInFromCookie())?.token,
  };
}

/** Gives this browser a session, in the cookie that Auth.js uses. */
export async function keepSession({ sessionToken, expires }: NewSession): Promise<void> {
  const { origin } = settings();
  (await cookies()).set(sessionCookie(origin), sessionToken, {
    expires,
    httpOnly: true,
    sameSite: "lax",
    secure: origin.startsWith("https:"),
  });
}
