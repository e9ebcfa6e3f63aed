"use server";

import { signOut } from "@/app/_request/auth";

export async function signOutToFrontPage(): Promise<never> {
  return signOut({ redirectTo: "/" });
}
