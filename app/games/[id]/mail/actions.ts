"use server";

import { currentUser, sendMailAfterwards } from "@/app/_request/session";
import { orRefusal } from "@/app/_request/unavailable";
import type { FormResult } from "@/components/ui/use-form-action";
import { versionOf } from "@/lib/engine/version";
import { savePreferences } from "@/lib/mail/preferences/preferences";
import { refuse, type Result } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";

interface Place {
  gameId: string;
  seatId: string;
}

const SIGNED_OUT = refuse("signed-out", "You have been signed out. Reload the page to sign in.");

export const saveMailSettings = orRefusal(
  async (
    { gameId, seatId }: Place,
    _previous: Result | null,
    form: FormData,
  ): Promise<FormResult> => {
    const user = await currentUser();
    if (!user) return SIGNED_OUT;
    const hour = (name: string): number => Number(form.get(name) ?? NaN);
    const wanted = {
      level: form.get("level"),
      timeZone: form.get("timeZone"),
      quiet: form.has("isQuiet") ? { from: hour("quietFrom"), until: hour("quietUntil") } : null,
      digestHour: hour("digestHour"),
    };
    const request = { ...wanted, was: form.get("was") ?? undefined };
    const result = await savePreferences(
      liveServices(),
      { gameId, seatId, userId: user.id },
      request,
    );
    if (!result.ok) return result;
    sendMailAfterwards();
    return { ...result, saved: versionOf(wanted) };
  },
);
