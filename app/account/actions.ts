"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { signOut } from "@/app/_request/auth";
import { requireUser, sendMailAfterwards } from "@/app/_request/session";
import { orRefusal } from "@/app/_request/unavailable";
import * as account from "@/lib/accounts/change-address";
import { deleteAccount } from "@/lib/accounts/delete-account";
import * as profile from "@/lib/accounts/profile";
import { address } from "@/lib/platform/mail-address";
import { refuse, type Result } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";

const HERE = "/account";

export const saveProfile = orRefusal(
  async (_previous: Result | null, form: FormData): Promise<Result> => {
    const user = await requireUser(HERE);
    const given = { name: form.get("name"), timeZone: form.get("timeZone") };
    return profile.saveProfile(liveServices(), user.id, given);
  },
);

export const changeAddress = orRefusal(
  async (_previous: Result | null, form: FormData): Promise<Result> => {
    const user = await requireUser(HERE);
    const typed = String(form.get("address") ?? "");
    const asked = await account.askToChangeAddress(liveServices(), user.id, typed);
    if (asked.ok) {
      sendMailAfterwards();
      refresh();
    }
    return asked;
  },
);

export async function keepAddress(): Promise<void> {
  await account.cancelAddressChange(liveServices(), (await requireUser(HERE)).id);
  refresh();
}

export const confirmAddress = orRefusal(
  async (_previous: Result | null, form: FormData): Promise<Result> => {
    const user = await requireUser(HERE);
    const token = String(form.get("token") ?? "");
    const changed = await account.confirmAddress(liveServices(), user.id, token);
    if (!changed.ok) return changed;
    sendMailAfterwards();
    redirect(`${HERE}?changed`);
  },
);

export const deleteMe = orRefusal(
  async (_previous: Result | null, form: FormData): Promise<Result> => {
    const user = await requireUser(HERE);
    if (address.safeParse(form.get("address")).data !== user.email) {
      return refuse("invalid", `Nothing was deleted. To go ahead, type ${user.email}.`);
    }
    const deleted = await deleteAccount(liveServices(), user.id);
    if (!deleted.ok) return deleted;
    sendMailAfterwards();
    await signOut({ redirect: false });
    redirect(`${HERE}/deleted?of=${user.id}`);
  },
);
