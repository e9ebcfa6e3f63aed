import { createTransport, type Transporter } from "nodemailer";
// Not by name: outside a bundler, Node finds no named exports in this file.
import mimeFuncs from "nodemailer/lib/mime-funcs/index.js";

export interface Mail {
  from: string;
  to: string;
  replyTo?: string;
  messageId: string;
  subject: string;
  headers: Record<string, string>;
  html: string;
  text: string;
}

export interface MailTransport {
  /** Rejects as nodemailer does, with the server's `command`, `responseCode` and `response`. */
  send(mail: Mail): Promise<void>;
}

/**
 * One connection for a whole drain, with timeouts well under a lease. `SMTP_URL` may override any.
 */
const DEFAULTS = {
  pool: true,
  maxConnections: 1,
  maxRequeues: 0,
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 30_000,
};

/** Connects on the first send. The caller closes it. */
export function smtpTransport(smtpUrl: string): MailTransport & { close(): void } {
  let transporter: Transporter | undefined;
  return {
    async send({ to, subject, headers, ...mail }) {
      transporter ??= createTransport(withDefaults(smtpUrl));
      await transporter.sendMail({
        ...mail,
        // Nodemailer would parse a string as a list of addresses. An object is always one address.
        to: { name: "", address: to },
        // A subject that looks like a MIME encoded word is encoded, or the mail program would
        // decode it.
        subject: subject.includes("=?") ? mimeFuncs.encodeWord(subject, "B", 52) : subject,
        // List-Unsubscribe is not folded, since some providers miss a value that starts on a second
        // line.
        headers: Object.fromEntries(
          Object.entries(headers).map(([name, value]) => [
            name,
            name === "List-Unsubscribe" ? { prepared: true, value } : value,
          ]),
        ),
      });
    },
    close: () => transporter?.close(),
  };
}

/** Connects, logs in if the URL has a user, and leaves. Rejects as `send` does. */
export async function verifySmtp(smtpUrl: string): Promise<void> {
  const transporter = createTransport(withDefaults(smtpUrl));
  await transporter.verify().finally(() => transporter.close());
}

function withDefaults(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  for (const [name, value] of Object.entries(DEFAULTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}
