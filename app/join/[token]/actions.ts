"use server";

import { redirect } from "next/navigation";
import { signOut } from "@/app/_request/auth";
import { browserOf, keepSession } from "@/app/_request/browser";
import { requireUser, sendMailAfterwards } from "@/app/_request/session";
import { catchOutage } from "@/app/_request/unavailable";
import type { FormResult } from "@/components/ui/use-form-action";
import { joinByPass } from "@/lib/accounts/join-by-pass";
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

export const joinAsNewcomer = catchOutage(
  async (_previous: FormResult | null, form: FormData): Promise<FormResult> => {
    const services = liveServices();
    const name = String(form.get("name") ?? "");
    const link = { token: String(form.get("token")), pass: String(form.get("pass")) };
    const joined = await joinByPass(services, { ...link, name }, await browserOf(form));
    if (!joined.ok) return { ...joined, typed: name };
    const { gameId, session } = joined.value;
    await keepSession(session);
    sendMailAfterwards();
    redirect(await arrivalPath(services.db, gameId, session.userId));
  },
  (refusal, _previous, form) => ({ ...refusal, typed: String(form.get("name") ?? "") }),
);

/** Signs out, and comes back to the invitation. */
export async function switchAccount(_previous: FormResult | null, form: FormData): Promise<never> {
  const pass = String(form.get("pass") ?? "");
  const query = pass && `?${new URLSearchParams({ pass })}`;
  await signOut({ redirect: false });
  redirect(`/join/${encodeURIComponent(String(form.get("token")))}${query}`);
}
