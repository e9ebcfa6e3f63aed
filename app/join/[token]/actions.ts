"use server";

import { redirect } from "next/navigation";
import { requireUser, sendMailAfterwards } from "@/app/_request/session";
import { catchOutage } from "@/app/_request/unavailable";
import type { FormResult } from "@/components/ui/use-form-action";
import { arrivalPath } from "@/lib/pitch/arrival";
import { liveServices } from "@/lib/platform/services";
import { joinGame } from "@/lib/seats/join-game";

export const join = catchOutage(
  async (_previous: FormResult | null, form: FormData): Promise<FormResult> => {
    const token = String(form.get("token"));
    const name = String(form.get("name") ?? "");
    const user = await requireUser(`/join/${encodeURIComponent(token)}`);
    const joined = await joinGame(liveServices(), user.id, { token, name });
    if (!joined.ok) return { ...joined, typed: name };
    sendMailAfterwards();
    redirect(await arrivalPath(liveServices().db, joined.value.gameId, user.id));
  },
  (refusal, _previous, form) => ({ ...refusal, typed: String(form.get("name") ?? "") }),
);
