"use server";

import { refresh } from "next/cache";
import { liveWorld } from "@/lib/games/world";
import { setSubscribed } from "@/lib/notify/subscription";

export async function changeSubscription(form: FormData): Promise<void> {
  await setSubscribed(liveWorld(), String(form.get("token")), form.get("mail") === "on");
  refresh();
}
