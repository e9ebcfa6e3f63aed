import { randomUUID } from "node:crypto";
import { letterHtml } from "@/lib/mail/letters/html";
import { paragraphs } from "@/lib/mail/letters/letter";
import { letterText } from "@/lib/mail/letters/text";
import { smtpTransport, verifySmtp } from "@/lib/mail/sending/smtp";
import { classifySmtpError, refusesSender } from "@/lib/mail/sending/smtp-failure";
import { address } from "@/lib/platform/mail-address";
import { CHOOSE_A_SENDER, senderFault } from "@/lib/platform/sender";
import type { Settings } from "@/lib/platform/settings";
import { LOOPBACK_NAMES, passwordInClear } from "@/lib/platform/url-settings.mjs";
import { failed, passed, skipped, warning, type Finding } from "./finding";
import { explainSmtpError, hasNoTls, isTlsFault } from "./mail-faults";

const LOCAL_MODE = "In local mode, mail goes to the inbox page.";

/** The checks of the mail server, its TLS and the sender. */
export async function examineMail(settings: Settings): Promise<Finding[]> {
  const { smtpUrl, mailFrom } = settings;
  if (!smtpUrl) return skipped(["mail", "encryption", "sender"], LOCAL_MODE);
  const fault = senderFault(settings);
  const sender = fault
    ? failed("sender", fault.found, fault.mend)
    : passed("sender", `Mail goes out from ${mailFrom}.`);
  return [...(await examineServer(smtpUrl)), sender];
}

async function examineServer(smtpUrl: string): Promise<Finding[]> {
  const encryption = await checkEncryption(smtpUrl);
  if (encryption.check === "mail") {
    return [encryption, ...skipped(["encryption"], "It needs the mail server.")];
  }
  if (encryption.status === "failed") {
    return [...skipped(["mail"], "No password is sent until encryption works."), encryption];
  }
  const { host, username } = new URL(smtpUrl);
  const server = await verifySmtp(smtpUrl).then(
    () => passed("mail", `${host} answers${username ? ", and accepts the password" : ""}.`),
    (error: unknown) => failed("mail", ...explainSmtpError(error)),
  );
  return [server, encryption];
}

/** Connects without the password, and insists on TLS. A server that can't be reached fails as "mail". */
async function checkEncryption(smtpUrl: string): Promise<Finding> {
  const url = new URL(smtpUrl);
  if (url.protocol === "smtp:" && url.searchParams.get("ignoreTLS") === "true") {
    return withoutTls(url, "SMTP_URL turns TLS off", "Remove ignoreTLS from SMTP_URL.");
  }
  const probe = Object.assign(new URL(url), { username: "", password: "" });
  probe.searchParams.set("requireTLS", "true");
  probe.searchParams.delete("opportunisticTLS");
  try {
    await verifySmtp(probe.href);
  } catch (error) {
    if (!hasNoTls(error)) {
      return failed(isTlsFault(error) ? "encryption" : "mail", ...explainSmtpError(error));
    }
    const mend = "Use your provider's port for TLS: smtps://…:465, or smtp://…:587?requireTLS=true";
    return url.searchParams.get("requireTLS") === "true"
      ? failed("encryption", "The server offers no TLS on that port.", mend)
      : withoutTls(url, "The server offers no TLS", mend);
  }
  const risk = passwordInClear(smtpUrl);
  if (risk) return warning("encryption", "TLS works, but is not required.", risk);
  if (url.searchParams.get("tls.rejectUnauthorized") === "false") {
    const found = "TLS works, but the server's certificate is not checked.";
    return warning("encryption", found, "Remove tls.rejectUnauthorized from SMTP_URL.");
  }
  return passed("encryption", "TLS works, with a trusted certificate.");
}

function withoutTls({ href, hostname }: URL, cause: string, mend: string): Finding {
  if (LOOPBACK_NAMES.includes(hostname)) {
    return passed("encryption", "None is needed: the server is on this computer.");
  }
  return passwordInClear(href)
    ? failed("encryption", `${cause}, so the password goes in clear.`, mend)
    : warning("encryption", `${cause}, so sign-in links go in clear.`, mend);
}

/** Sends at once and not through the outbox, so that the mail server's answer can be shown. */
export async function sendTestMail(settings: Settings, given: string): Promise<Finding> {
  const { smtpUrl, mailFrom: from, origin } = settings;
  const to = address.safeParse(given).data;
  if (!to) {
    return failed("testMail", "That is not a mail address.", "Give one like you@example.org.");
  }
  if (!smtpUrl) return failed("testMail", LOCAL_MODE, "Set SMTP_URL to send real mail.");
  if ((await checkEncryption(smtpUrl)).status === "failed") {
    return failed("testMail", "It was not sent.", "Mend the mail server or its encryption first.");
  }
  const letter = {
    subject: "A test mail from Vigil",
    masthead: "Vigil",
    heading: "Mail works",
    blocks: paragraphs(`Players at ${origin} will get their sign-in links and turns this way.`),
  };
  const transport = smtpTransport(smtpUrl);
  try {
    await transport.send({
      from,
      to,
      messageId: `<${randomUUID()}@${new URL(origin).hostname}>`,
      subject: letter.subject,
      headers: { "Auto-Submitted": "auto-generated" },
      html: letterHtml(letter),
      text: letterText(letter),
    });
    const found = `The server took a mail for ${to}. If it doesn't arrive, look in spam and in your provider's log.`;
    return passed("testMail", found);
  } catch (error) {
    return failed("testMail", ...whyNotSent(error));
  } finally {
    transport.close();
  }
}

function whyNotSent(error: unknown): [found: string, mend: string] {
  const { kind, problem } = classifySmtpError(error);
  const found = `The server refused it: ${problem}`;
  if (kind === "refused" || kind === "deferred") {
    return [found, "Check the address that you gave, or try another."];
  }
  if (refusesSender(error)) return [found, CHOOSE_A_SENDER];
  return kind === "ours"
    ? [found, "Check the user and password in SMTP_URL, MAIL_FROM, and your provider's limits."]
    : explainSmtpError(error);
}
