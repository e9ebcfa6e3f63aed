import type { MailHead } from "./incoming";

/** Headers, each with the values that mark a mail as sent by a machine. */
const AUTOMATIC_HEADERS: [name: string, value: RegExp][] = [
  ["auto-submitted", /^(?!no\b)./i],
  ["precedence", /^(auto_reply|bulk|junk|list)\b/i],
  ["x-autoreply", /^(?!no\b)./i],
  ["x-autorespond", /^/],
  ["x-failed-recipients", /./],
  ["return-path", /^<\s*>$/],
  ["content-type", /^multipart\/report/i],
];

const BOUNCE_SENDER = /^(mailer-daemon|postmaster)@/i;
/** Matches at the start only: a person's subject begins with "Re:", and then the game's title. */
const OUT_OF_OFFICE_SUBJECT =
  /^(auto(matic)?[ -]?(reply|response)|out of (the )?office( autoreply)?|automatische antwort|réponse automatique|respuesta automática|risposta automatica)\s*:/i;

/** Whether this is an out-of-office reply, a bounce or a read receipt. */
export function isAutomatic({ headers, from, subject }: MailHead): boolean {
  return (
    AUTOMATIC_HEADERS.some(
      ([name, value]) => headers.has(name) && value.test(headers.get(name) ?? ""),
    ) ||
    from.some((address) => BOUNCE_SENDER.test(address)) ||
    OUT_OF_OFFICE_SUBJECT.test(subject)
  );
}
