import { domainToASCII } from "node:url";
import { address } from "@/lib/platform/mail-address";
import { ok, type Result } from "@/lib/platform/result";
import { digest } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { isAutomatic } from "./automatic";
import { wasHandled } from "./handled";
import type { Arrival } from "./incoming";
import { EXPLANATIONS, notifyOfRejection, type Rejection } from "./rejection";
import { findReplyOwner, replyTokensIn } from "./reply-address";
import { takeReply, type Taken } from "./take-reply";

export type ReplyOutcome = Taken | "automatic" | Rejection;

/**
 * Handles one inbound mail. After a refusal nothing has changed, and the provider should deliver it
 * again.
 */
export async function receiveMail(
  services: Services,
  mail: Arrival,
): Promise<Result<ReplyOutcome>> {
  if (isAutomatic(mail)) return ok("automatic");
  const from = mail.from.length === 1 ? address.safeParse(mail.from[0]).data : undefined;
  const identity = mail.messageId?.replace(/[<>\s]/g, "");
  const headKey = `mail:${digest(identity || [mail.recipients, mail.subject, mail.headers.get("date")].join())}`;
  const reject = async (to: string | undefined, why: Rejection): Promise<Result<ReplyOutcome>> => {
    if (to) await notifyOfRejection(services, to, EXPLANATIONS[why], headKey);
    return ok(why);
  };

  const owner = await findReplyOwner(services.db, replyTokensIn(mail.recipients));
  if (!owner) return reject(from, "unaddressed");
  const isOwners = from !== undefined && inAscii(from) === inAscii(owner.email);
  if (!isOwners) return reject(owner.leftAt ? undefined : owner.email, "stranger");

  const body = await mail.readBody();
  if (!body.ok) {
    await notifyOfRejection(services, owner.email, body.message, headKey);
    return body;
  }
  const { text, html } = body.value;
  const key = identity ? headKey : `mail:${digest([mail.recipients, text, html].join())}`;
  if (await wasHandled(services.db, owner, key)) return ok("repeated");
  if (owner.suspendedAt) return reject(owner.email, "suspended");
  if (owner.leftAt) return reject(owner.email, "unseated");
  return takeReply(services, owner, { ...mail, ...body.value }, key);
}

function inAscii(mailbox: string): string {
  return mailbox.replace(/(?<=@).*/, (domain) => domainToASCII(domain) || domain);
}
