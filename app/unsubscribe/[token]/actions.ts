"use server";

import { refresh } from "next/cache";
import { setSubscribed } from "@/lib/mail/preferences/subscription";
import { liveServices } from "@/lib/platform/services";

export async function changeSubscription(form: FormData): Promise<void> {
  await setSubscribed(liveServices(), String(form.get("token")), form.get("mail") === "on");
  refresh();
}
