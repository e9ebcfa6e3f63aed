import { cookies, headers } from "next/headers";
import { notFound } from "next/navigation";
import { isLocalRequest } from "@/lib/accounts/local-mode";
import { settings } from "@/lib/platform/settings";

export const LOCAL_COOKIE = "vigil-local";

/** Whether this browser opened the launcher's link, and so may read the inbox. */
export async function isLocal(): Promise<boolean> {
  const key = (await cookies()).get(LOCAL_COOKIE)?.value;
  return isLocalRequest(settings(), await headers(), key);
}

export async function requireLocal(): Promise<void> {
  if (!(await isLocal())) notFound();
}
