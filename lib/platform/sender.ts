import { isIP } from "node:net";
import type { Settings } from "./settings";
import { LOOPBACK_NAMES } from "./url-settings.mjs";

/** Vercel's shared domain, and the names that are reserved for examples and private use. */
const NO_MAIL = /(^|\.)(vercel\.app|example(\.(com|net|org))?|invalid|local|localhost|test)$/;

export const CHOOSE_A_SENDER =
  "Set MAIL_FROM to an address that your mail provider lets you send from.";

/** An address in the settings whose domain can't have mail, so that no provider would deliver it. */
export function senderFault(settings: Settings): { found: string; mend: string } | null {
  const { smtpUrl, origin, mailFrom, replyAddress, inboundMailSecret } = settings;
  // A trial on one computer, with a mail server of its own, delivers from any address.
  if (!smtpUrl || [smtpUrl, origin].every(isOnThisComputer)) return null;
  if (!canHaveMail(mailFrom)) {
    return { found: `Mail from ${domainOf(mailFrom)} can't be delivered.`, mend: CHOOSE_A_SENDER };
  }
  if (inboundMailSecret && !canHaveMail(replyAddress)) {
    return {
      found: `Replies to ${domainOf(replyAddress)} can't be delivered.`,
      mend: "Set REPLY_ADDRESS to an address whose mail your provider passes to Vigil.",
    };
  }
  return null;
}

function isOnThisComputer(url: string): boolean {
  return LOOPBACK_NAMES.includes(new URL(url).hostname);
}

function canHaveMail(address: string): boolean {
  const domain = domainOf(address);
  return domain.includes(".") && !isIP(domain) && !NO_MAIL.test(domain);
}

function domainOf(address: string): string {
  const [domain = ""] = address.slice(address.lastIndexOf("@") + 1).split(/[\s>]/);
  return domain.toLowerCase();
}
