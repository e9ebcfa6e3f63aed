"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { z } from "zod";
import { signIn } from "@/app/_request/auth";
import { sendMailAfterwards } from "@/app/_request/session";
import { catchOutage } from "@/app/_request/unavailable";
import type { FormResult } from "@/components/ui/use-form-action";
import { maySendSignIn, returnPath } from "@/lib/accounts/sign-in";
import { address } from "@/lib/platform/mail-address";
import { parse, refuse } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";

export const requestLink = catchOutage(
  async (_previous: FormResult | null, form: FormData): Promise<FormResult> => {
    const typed = String(form.get("address") ?? "");
    const input = parse(z.object({ address }), { address: typed });
    if (!input.ok) return { ...input, typed };

    const email = input.value.address;
    // The last hop is the one that our own proxy added; earlier ones are the client's own claim.
    const client = (await headers()).get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "unknown";
    const services = liveServices();
    const allowed = await maySendSignIn(
      services.db,
      services.settings,
      { email, client },
      services.now(),
    );
    if (!allowed.ok) return { ...allowed, typed };

    const next = await signIn("email", {
      email,
      redirect: false,
      redirectTo: returnPath(form.get("next")),
    });
    if (String(next).includes("error=")) {
      const message = "Vigil couldn't make your link just now. Try again in a moment.";
      return { ...refuse("unavailable", message), typed };
    }
    sendMailAfterwards();
    redirect("/sign-in/sent");
  },
  (refusal, _previous, form) => ({
    ...refusal,
    typed: String(form.get("address") ?? ""),
  }),
);
