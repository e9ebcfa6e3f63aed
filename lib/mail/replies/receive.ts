import { domainToASCII } from "node:url";
import { address } from "@/lib/platform/mail-address";
import { ok, type Result } from "@/lib/platform/result";
import { digest } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { isAutomatic } from "./automatic";
import { wasHandled } from "./handled";
import type { IncomingMail } from "./incoming";
import { notifyOfRejection, type Rejection } from "./rejection";
import { findReplyOwner, replyTokensIn } from "./reply-address";
import { takeReply, type Taken } from "./take-reply";

export type ReplyOutcome = Taken | "automatic" | Rejection;

/**
 * Handles one inbound mail. After a refusal nothing has changed, and the provider should deliver it
 * again.
 */
export async function receiveMail(
  services: Services,
  mail: IncomingMail,
): Promise<Result<ReplyOutcome>> {
  if (isAutomatic(mail)) return ok("automatic");
  const from = mail.from.length === 1 ? address.safeParse(mail.from[0]).data : undefined;
  const identity = mail.messageId?.replace(/[<>\s]/g, "");
  const key = `mail:${digest(identity || [mail.recipients, mail.text, mail.html].join())}`;
  const reject = async (to: string | undefined, why: Rejection): Promise<Result<ReplyOutcome>> => {
    if (to) await notifyOfRejection(services, to, why, key);
    return ok(why);
  };

  const owner = await findReplyOwner(services.db, replyTokensIn(mail.recipients));
  if (!owner) return reject(from, "unaddressed");
  const isOwners = from !== undefined && inAscii(from) === inAscii(owner.email);
  if (!isOwners) return reject(owner.leftAt ? undefined : owner.email, "stranger");
  if (await wasHandled(services.db, owner, key)) return ok("repeated");
  if (owner.suspendedAt) return reject(owner.email, "suspended");
  return owner.leftAt ? reject(owner.email, "unseated") : takeReply(services, owner, mail, key);
}

function inAscii(mailbox: string): string {
  return mailbox.replace(/(?<=@).*/, (domain) => domainToASCII(domain) || domain);
}
