import { expect, test } from "vitest";
import { classifySmtpError } from "@/lib/mail/sending/smtp-failure";

test.each([
  ["RCPT TO", "550 5.1.1 <ana@example.org>: User unknown in relay recipient table", "refused"],
  ["RCPT TO", "550 No such user", "refused"],
  ["RCPT TO", "550 <relay.sender@example.org> is not here", "refused"],
  ["RCPT TO", "552 5.2.2 Mailbox full", "refused"],
  ["DATA", "550 5.1.1 Recipient unknown", "refused"],
  ["RCPT TO", "450 Try again later", "deferred"],
  ["RCPT TO", "452 4.2.2 Over quota", "deferred"],
  ["RCPT TO", "554 5.7.1 <ana@example.org>: Relay access denied", "ours"],
  ["RCPT TO", "550 Relaying denied", "ours"],
  ["RCPT TO", "550 5.1.0 <vigil@example.org>: Sender address rejected", "ours"],
  ["RCPT TO", "451 4.7.0 Slow down", "ours"],
  ["DATA", "554 Message rejected: Email address is not verified", "ours"],
  ["DATA", "554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException", "ours"],
  ["DATA", "554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException", "ours"],
  ["DATA", "554 5.2.252 SendAsDenied; a@example.org not allowed to send as b@example.org", "ours"],
  ["RCPT TO", "550 5.1.90 You've reached your daily limit for message recipients", "ours"],
  ["RCPT TO", "550 5.1.1 <sendasdenied@example.org> is unknown", "refused"],
  ["DATA", "554 5.2.2 mailbox full; STOREDRV.Deliver.Exception:QuotaExceededException", "refused"],
  ["DATA", "451 Local error", "ours"],
  ["RCPT TO", "530 Must issue a STARTTLS command first", "outage"],
  ["RCPT TO", "421 Closing", "outage"],
  ["MAIL FROM", "553 Not your address", "outage"],
  ["AUTH PLAIN", "535 Wrong password", "outage"],
  ["CONN", "554 No service", "outage"],
])("%s answered “%s” is %s", (command, response, kind) => {
  const error = Object.assign(new Error(), { command, response, responseCode: parseInt(response) });
  expect(classifySmtpError(error)).toEqual({ kind, problem: response });
});

test("anything that is no answer at all is an outage, and its message is not kept", () => {
  expect(classifySmtpError(new Error("smtp://user:password@host"))).toEqual({
    kind: "outage",
    problem: "No answer from the mail server (error).",
  });
});
