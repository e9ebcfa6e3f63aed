"use server";

import { redirect } from "next/navigation";
import { requireUser, sendMailAfterwards } from "@/app/_request/session";
import { catchOutage } from "@/app/_request/unavailable";
import type { FormResult } from "@/components/ui/use-form-action";
import { liveServices } from "@/lib/platform/services";
import { apply, withdrawApplication } from "@/lib/recruiting/apply";
import { recruitingPath } from "@/lib/recruiting/links";

const field = (form: FormData, name: string): string => String(form.get(name) ?? "");
const pathOf = (form: FormData): string =>
  recruitingPath({ token: encodeURIComponent(field(form, "token")) });

export const applyToPlay = catchOutage(
  async (_previous: FormResult | null, form: FormData): Promise<FormResult> => {
    const user = await requireUser(pathOf(form));
    const [token, name, application] = [
      field(form, "token"),
      field(form, "name"),
      field(form, "application"),
    ];
    const applied = await apply(liveServices(), user.id, { token, name, application });
    if (!applied.ok) return { ...applied, typed: application };
    sendMailAfterwards();
    redirect(pathOf(form));
  },
  (refusal, _previous, form) => ({ ...refusal, typed: field(form, "application") }),
);

export const takeApplicationBack = catchOutage(
  async (_previous: FormResult | null, form: FormData): Promise<FormResult> => {
    const user = await requireUser(pathOf(form));
    const withdrawn = await withdrawApplication(liveServices(), user.id, field(form, "token"));
    return withdrawn.ok ? redirect(pathOf(form)) : withdrawn;
  },
  (refusal) => refusal,
);
