import { z } from "zod";
import { excerpt } from "@/lib/prose/text";

/**
 * Why a send failed:
 * - `outage`: our server is down or refuses us, so no mail will go.
 * - `ours`: our server refused this one mail, and the recipient is not the cause.
 * - `deferred`: the recipient's mailbox gave a temporary error.
 * - `refused`: the recipient's address is refused for good.
 */
export interface SmtpFailure {
  kind: "outage" | "ours" | "deferred" | "refused";
  problem: string;
}

const smtpError = z.object({
  code: z.string().optional(),
  command: z.string().optional(),
  responseCode: z.number().optional(),
  response: z.string().optional(),
  syscall: z.string().optional(),
});

/** Reply codes for a server that is shutting down, or that wants us to log in. */
const ABOUT_THE_SESSION = new Set([421, 454, 530, 534, 535, 538]);
/** RFC 3463: a bad destination address or a mailbox's state. X.1.7 and X.1.8 are the sender's. */
const ABOUT_THE_MAILBOX = /^[45]\.(1\.([0-46]|10)|2\.[0-2])$/;
/** RFC 3463: the mail system, the protocol, the content, policy, or the sender's address. */
const ABOUT_US = /^[45]\.([3567]\.\d+|1\.[78])$/;
/**
 * Many servers reject our sender only after RCPT TO, with no enhanced status code, so the wording
 * decides.
 */
const BLAMES_US =
  /relay|authenticat|\bsender\b|not verified|sandbox|rate limit|sending (limit|quota)|daily .{0,20}(limit|quota)|not allowed to send/i;
/** Microsoft 365 reports the state of the sender's own mailbox with the codes for a recipient's. */
const ABOUT_OUR_MAILBOX = /STOREDRV\.(Submission|ClientSubmit)|SendAsDenied|SubmissionQuota/i;

/** The error code of a mail that was held back, because the server has been hanging. */
export const NOT_TRIED = "ENOTTRIED";

const OWN_WORDS: Record<string, string> = {
  [NOT_TRIED]: "The mail server is slow to answer, so this mail was not tried yet.",
  ETLS: "No secure connection to the mail server could be made.",
};

export function hasHung(error: unknown): boolean {
  return smtpError.safeParse(error).data?.code === "ETIMEDOUT";
}

/**
 * Whether the server may have accepted a mail although the send failed: it was reached, and gave no
 * refusal.
 */
export function mayHaveArrived(error: unknown): boolean {
  const { code, command, responseCode, syscall } = smtpError.safeParse(error).data ?? {};
  const wasReached = syscall !== "getaddrinfo" && syscall !== "connect" && code !== "ETLS";
  return wasReached && !responseCode && command !== "API";
}

export function classifySmtpError(error: unknown): SmtpFailure {
  const { code, command, responseCode, response = "" } = smtpError.safeParse(error).data ?? {};
  const problem =
    OWN_WORDS[code ?? ""] ??
    (excerpt(response, 200) || `No answer from the mail server (${code ?? "error"}).`);
  if (code === "EENVELOPE" && command === "API") return { kind: "ours", problem };
  const isAboutThisMail = command === "RCPT TO" || command === "DATA";
  if (!responseCode || !isAboutThisMail || ABOUT_THE_SESSION.has(responseCode)) {
    return { kind: "outage", problem };
  }

  const status = /^\d{3}[ -]#?(\d\.\d+\.\d+)/.exec(response)?.[1] ?? "";
  // Servers repeat the address, which may itself hold any of the words that we look for.
  const wording = response.replace(/[^\s;:]+@\S+/g, "");
  if (ABOUT_OUR_MAILBOX.test(wording)) return { kind: "ours", problem };
  const blamesUs = ABOUT_US.test(status) || BLAMES_US.test(wording);
  const isMailbox = ABOUT_THE_MAILBOX.test(status) && !/\bsender\b(?!\S*@)/i.test(response);
  if (!isMailbox && (blamesUs || command === "DATA")) return { kind: "ours", problem };
  return { kind: responseCode < 500 ? "deferred" : "refused", problem };
}

/** Whether the server won't send from our `From` address. Many say so only after RCPT TO or DATA. */
export function refusesSender(error: unknown): boolean {
  const { command, responseCode = 0, response = "" } = smtpError.safeParse(error).data ?? {};
  if (responseCode < 500 || ABOUT_THE_SESSION.has(responseCode)) return false;
  const namesSender = /\bsender\b|SendAs|not verified|from address/i.test(response);
  return command === "MAIL FROM" || (namesSender && classifySmtpError(error).kind === "ours");
}
