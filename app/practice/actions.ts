"use server";

import { redirect } from "next/navigation";
import { requireUser, sendMailAfterwards } from "@/app/_request/session";
import { catchOutage } from "@/app/_request/unavailable";
import { liveServices } from "@/lib/platform/services";
import { startPractice } from "@/lib/practice/start-practice";

/** Redirects to the new practice table, or returns the refusal's message. */
export const startPracticeTable = catchOutage(
  async (_previous: string, form: FormData): Promise<string> => {
    const user = await requireUser("/practice");
    const started = await startPractice(liveServices(), user.id, String(form.get("ruleset")));
    if (!started.ok) return started.message;
    sendMailAfterwards();
    redirect(`/games/${started.value.gameId}`);
  },
  ({ message }) => message,
);
