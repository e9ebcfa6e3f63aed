"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { signIn } from "@/app/_request/auth";
import { browserOf, keepSession } from "@/app/_request/browser";
import { clientAddress } from "@/app/_request/client";
import { sendMailAfterwards } from "@/app/_request/session";
import { catchOutage } from "@/app/_request/unavailable";
import type { FormResult } from "@/components/ui/use-form-action";
import { maySendSignIn, returnPath } from "@/lib/accounts/sign-in";
import { signInWithCode } from "@/lib/accounts/sign-in-code";
import { codePath } from "@/lib/accounts/sign-in-paths";
import { address } from "@/lib/platform/mail-address";
import { once } from "@/lib/platform/once";
import { DONE, parse, refuse, type Result } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";

async function mailLink(email: string, redirectTo: string): Promise<Result> {
  const client = await clientAddress();
  const { db, settings, now } = liveServices();
  const allowed = await maySendSignIn(db, settings, { email, client }, now());
  if (!allowed.ok) return allowed;
  const next = await signIn("email", { email, redirect: false, redirectTo });
  return String(next).includes("error=")
    ? refuse("unavailable", "Vigil couldn't make your link just now. Try again in a moment.")
    : DONE;
}

export const requestLink = catchOutage(
  async (_previous: FormResult | null, form: FormData): Promise<FormResult> => {
    const typed = String(form.get("address") ?? "");
    const input = parse(z.object({ address }), { address: typed });
    if (!input.ok) return { ...input, typed };

    const email = input.value.address;
    const next = returnPath(form.get("next"));
    const request = { key: form.get("key"), content: ["sign-in", email, next] };
    const mailed = await once(liveServices(), request, () => mailLink(email, next));
    if (!mailed.ok) return { ...mailed, typed };
    sendMailAfterwards();
    redirect(codePath({ next, address: email }));
  },
  (refusal, _previous, form) => ({
    ...refusal,
    typed: String(form.get("address") ?? ""),
  }),
);

export const enterCode = catchOutage(
  async (_previous: FormResult | null, form: FormData): Promise<FormResult> => {
    const typed = { address: String(form.get("address") ?? ""), code: String(form.get("code")) };
    const session = await signInWithCode(liveServices(), typed, await browserOf(form));
    if (!session.ok) return { ...session, typed: typed.address };
    await keepSession(session.value);
    redirect(returnPath(form.get("next")));
  },
  (refusal, _previous, form) => ({ ...refusal, typed: String(form.get("address") ?? "") }),
);
