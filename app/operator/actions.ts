"use server";

import { refresh } from "next/cache";
import { sendMailAfterwards } from "@/app/_request/session";
import { orRefusal } from "@/app/_request/unavailable";
import { restoreAccount, suspendAccount } from "@/lib/operator/suspend";
import { mailOperator } from "@/lib/operator/test-mail";
import { once } from "@/lib/platform/once";
import type { Result } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";
import { requireOperator } from "./require-operator";

export const suspend = orRefusal(
  async (_previous: Result | null, form: FormData): Promise<Result> => {
    await requireOperator();
    return shown(await suspendAccount(liveServices(), form.get("address")));
  },
);

export const restore = orRefusal(
  async (_previous: Result | null, form: FormData): Promise<Result> => {
    await requireOperator();
    return shown(await restoreAccount(liveServices(), form.get("address")));
  },
);

export const mailMe = orRefusal(
  async (_previous: Result | null, form: FormData): Promise<Result> => {
    const { email } = await requireOperator();
    const request = { key: form.get("key"), content: ["test-mail", email] };
    return once(liveServices(), request, () => mailOperator(liveServices(), email));
  },
);

function shown(result: Result): Result {
  if (result.ok) {
    sendMailAfterwards();
    refresh();
  }
  return result;
}
