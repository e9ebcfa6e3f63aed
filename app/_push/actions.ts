"use server";

import { currentUser, sendMailAfterwards } from "@/app/_request/session";
import { orRefusal } from "@/app/_request/unavailable";
import { savePushFirst } from "@/lib/mail/push/push-first";
import { refuse, type Result } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";

export const choosePushFirst = orRefusal(
  async (_previous: Result | null, form: FormData): Promise<Result> => {
    const user = await currentUser();
    if (!user) return refuse("signed-out", "You have been signed out. Reload the page to sign in.");
    const result = await savePushFirst(liveServices(), user.id, form.has("isPushFirst"));
    sendMailAfterwards();
    return result;
  },
);
