import type { Incoming } from "./incoming";

/** A header, and the values of it that no person's own reply has. */
const SIGNS: [name: string, value: RegExp][] = [
  ["auto-submitted", /^(?!no\b)./i],
  ["precedence", /^(auto_reply|bulk|junk|list)\b/i],
  ["x-autoreply", /^(?!no\b)./i],
  ["x-autorespond", /^/],
  ["x-failed-recipients", /./],
  ["return-path", /^<\s*>$/],
  ["content-type", /^multipart\/report/i],
];

const ROBOT = /^(mailer-daemon|postmaster)@/i;
/** At the very start only: a person's subject begins with "Re:", and then the game's title. */
const AWAY =
  /^(auto(matic)?[ -]?(reply|response)|out of (the )?office( autoreply)?|automatische antwort|réponse automatique|respuesta automática|risposta automatica)\s*:/i;

/** Whether this is an out-of-office reply, a bounce or a read receipt. */
export function isAutomatic({ headers, from, subject }: Incoming): boolean {
  return (
    SIGNS.some(([name, value]) => headers.has(name) && value.test(headers.get(name) ?? "")) ||
    from.some((address) => ROBOT.test(address)) ||
    AWAY.test(subject)
  );
}
