"use server";

import { redirect } from "next/navigation";
import { requireUser, sendMailAfterwards } from "@/app/_request/session";
import { catchOutage } from "@/app/_request/unavailable";
import type { Answer } from "@/components/ui/one-field-form";
import { liveServices } from "@/lib/platform/services";
import { joinGame } from "@/lib/seats/join-game";

export const join = catchOutage(
  async (_previous: Answer, form: FormData): Promise<Answer> => {
    const token = String(form.get("token"));
    const name = String(form.get("name") ?? "");
    const user = await requireUser(`/join/${encodeURIComponent(token)}`);
    const joined = await joinGame(liveServices(), user.id, { token, name });
    if (!joined.ok) return { problem: joined.message, typed: name };
    sendMailAfterwards();
    redirect(`/games/${joined.value.gameId}`);
  },
  ({ message }, _previous, form) => ({ problem: message, typed: String(form.get("name") ?? "") }),
);
