import { address } from "@/lib/platform/mail-address";
import type { Settings } from "@/lib/platform/settings";

/** The name that our mail is sent under, and our addresses without any "+token" part. */
export interface Sender {
  name: string;
  addresses: string[];
}

export function senderOf({ mailFrom, replyAddress }: Settings): Sender {
  const name = /^\s*"?(.*?)"?\s*</.exec(mailFrom)?.[1] || "Vigil";
  const addresses = [mailFrom, replyAddress].flatMap((ours) => address.safeParse(ours).data ?? []);
  return { name, addresses };
}
