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

/** One connection for a whole drain, and patience well within a lease. The URL may override any. */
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
        // As an object it is one address, whatever it holds; as a string it would be parsed.
        to: { name: "", address: to },
        // Left as it is, a title that looks like an encoded word would be decoded by its reader.
        subject: subject.includes("=?") ? mimeFuncs.encodeWord(subject, "B", 52) : subject,
        // Unfolded, since some providers miss a List-Unsubscribe that starts on its second line.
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

function withDefaults(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  for (const [name, value] of Object.entries(DEFAULTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}
