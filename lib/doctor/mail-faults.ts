import { classifySmtpError } from "@/lib/mail/sending/smtp-failure";

/** Nodemailer replaces the system's code with its own, so only the message tells TLS's faults apart. */
function partsOf(error: unknown): { code?: string; command?: string; message?: string } {
  return Object(error) as object;
}

/** Whether the server answered, and refused to start TLS. */
export function hasNoTls(error: unknown): boolean {
  const { code, command } = partsOf(error);
  return code === "ETLS" && command === "STARTTLS";
}

export function isTlsFault(error: unknown): boolean {
  const { code, message = "" } = partsOf(error);
  return code === "ETLS" || (code === "ESOCKET" && /certificate|SSL/i.test(message));
}

export function explainSmtpError(error: unknown): [found: string, mend: string] {
  const { code, message = "" } = partsOf(error);
  if (code === "EAUTH") {
    return [
      `The server refuses the user or the password: ${classifySmtpError(error).problem}`,
      "Correct them in SMTP_URL. In both, percent-encode any of / ? # @ % $. Some providers need an app password.",
    ];
  }
  if (code === "EDNS") {
    return ["The mail server's host is not a known name.", "Check its spelling in SMTP_URL."];
  }
  if (isTlsFault(error)) {
    return /certificate/i.test(message)
      ? [
          "The server's certificate is expired, untrusted or for another name.",
          "In SMTP_URL, use the host name that your provider gives. If the server is yours, renew its certificate.",
        ]
      : [
          "That port does not speak TLS from the start.",
          "In SMTP_URL, use smtps:// with port 465, or smtp:// with port 587.",
        ];
  }
  return [
    classifySmtpError(error).problem,
    "Check the host and port in SMTP_URL: smtps:// goes with 465, and smtp:// with 587. Many hosts block port 25, and some block all three until asked.",
  ];
}
