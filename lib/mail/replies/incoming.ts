import { simpleParser, type AddressObject } from "mailparser";
import { z } from "zod";
import { MAX_PROSE } from "@/lib/engine/limits";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { mayCover } from "@/lib/prose/typed-covers";
import {
  MAX_HEADER_BYTES,
  MAX_TEXT_BYTES,
  sizeProblem,
  TOO_MANY_HEADERS,
  TOO_MUCH_TEXT,
} from "./size";
import { uncovers } from "./uncovers";

export interface MailHead {
  from: string[];
  /** The name in the From header, or "". */
  fromName: string;
  /** Every header and envelope field that could name the address it was sent to. */
  recipients: string;
  messageId: string | null;
  subject: string;
  /** By lower-case name. */
  headers: Map<string, string>;
}

interface MailBody {
  text: string;
  html: string;
  attachments: { type: string; bytes: number }[];
}

export type IncomingMail = MailHead & MailBody;

/** An inbound mail whose body has yet to be parsed. Anyone can send one, so few are worth that. */
export interface Arrival extends MailHead {
  readBody(): Promise<Result<MailBody>>;
}

const DELIVERY_HEADERS = ["delivered-to", "x-original-to", "envelope-to", "x-envelope-to"];

function addressesOf(field: AddressObject | AddressObject[] | undefined): string[] {
  return [field ?? []]
    .flat()
    .flatMap(({ value }) => value.flatMap((mailbox) => mailbox.group ?? mailbox))
    .flatMap(({ address }) => address ?? []);
}

function recipientsOf(named: string[], headers: Map<string, string>): string {
  return [...named, ...DELIVERY_HEADERS.flatMap((name) => headers.get(name) ?? [])].join(" ");
}

/** Mailparser's conversions between text and HTML would hide which of the two the sender wrote. */
const AS_WRITTEN = { skipHtmlToText: true, skipTextToHtml: true, keepCidLinks: true };

/**
 * In flowed text (RFC 3676) a line that ends in a space is joined to the next. If that would undo
 * a cover, as a stray space before ":::" does, the mail is read with its lines as they were sent.
 */
async function withCoversIntact(raw: Buffer, flowed: string): Promise<string> {
  if (!mayCover(flowed)) return flowed;
  const fixed = raw.toString("latin1").replace(/(;\s*format=)"?flowed"?/gi, "$1fixed");
  const { text = "" } = await simpleParser(Buffer.from(fixed, "latin1"), AS_WRITTEN);
  return uncovers(text.slice(0, MAX_PROSE * 2), flowed.slice(0, MAX_PROSE * 2)) ? text : flowed;
}

/** The header block, or `null` if it is over the limit. */
function headOf(raw: Buffer): Buffer | null {
  const start = raw.subarray(0, MAX_HEADER_BYTES);
  const blankLine = /(?:^|\n)\r?\n/.exec(start.toString("latin1"));
  if (blankLine) return start.subarray(0, blankLine.index + blankLine[0].length);
  return start.length === raw.length ? raw : null;
}

export async function fromMime(raw: Buffer): Promise<Result<Arrival>> {
  const head = headOf(raw);
  if (!head) return TOO_MANY_HEADERS;
  const mail = await simpleParser(head, AS_WRITTEN).catch(() => null);
  if (!mail?.from) return refuse("invalid", "That is not a mail with a From header.");
  const headers = new Map(
    mail.headerLines.map(({ key, line }) => [key, line.slice(line.indexOf(":") + 1).trim()]),
  );
  return ok({
    from: addressesOf(mail.from),
    fromName: mail.from.value[0]?.name ?? "",
    recipients: recipientsOf([mail.to, mail.cc, mail.bcc].flatMap(addressesOf), headers),
    messageId: mail.messageId ?? null,
    subject: mail.subject ?? "",
    headers,
    readBody: () => bodyOfMime(raw),
  });
}

async function bodyOfMime(raw: Buffer): Promise<Result<MailBody>> {
  const tooLarge = await sizeProblem(raw);
  if (tooLarge) return tooLarge;
  const mail = await simpleParser(raw, AS_WRITTEN).catch(() => null);
  if (!mail) return refuse("invalid", "The mail's body is not valid MIME.");
  return ok({
    text: await withCoversIntact(raw, mail.text ?? ""),
    html: mail.html || "",
    attachments: mail.attachments.map(({ contentType, size }) => ({
      type: contentType,
      bytes: size,
    })),
  });
}

const text = z.string().catch("");
const mailboxes = z.array(z.object({ Email: text })).catch([]);

const postmark = z.object({
  From: text,
  FromFull: z.object({ Email: text, Name: text }).catch({ Email: "", Name: "" }),
  To: text,
  ToFull: mailboxes,
  CcFull: mailboxes,
  OriginalRecipient: text,
  MailboxHash: text,
  /** Postmark's own id for the delivery. The sender's Message-ID is among the headers. */
  MessageID: text,
  Subject: text,
  TextBody: text,
  HtmlBody: text,
  Headers: z.array(z.object({ Name: text, Value: text })).catch([]),
  Attachments: z
    .array(z.object({ ContentType: text, ContentLength: z.number().catch(0) }))
    .catch([]),
});

function parseJson(raw: Buffer): unknown {
  try {
    return JSON.parse(raw.toString("utf8"));
  } catch {
    return null;
  }
}

/**
 * `StrippedTextReply` is not used: Postmark's guess at where a reply ends suits office mail, not
 * fiction.
 */
export function fromPostmark(raw: Buffer): Result<Arrival> {
  const mail = postmark.safeParse(parseJson(raw)).data;
  const from = mail?.FromFull.Email || mail?.From;
  if (!mail || !from) return refuse("invalid", "That is not Postmark's JSON for an inbound mail.");
  const headers = new Map(
    mail.Headers.map(({ Name, Value }) => [Name.toLowerCase(), Value.trim()]),
  );
  const listed = [...mail.ToFull, ...mail.CcFull].map(({ Email }) => Email);
  const named = [mail.OriginalRecipient, `+${mail.MailboxHash}`, mail.To, ...listed];
  return ok({
    from: [from],
    fromName: mail.FromFull.Name,
    recipients: recipientsOf(named, headers),
    messageId: headers.get("message-id") || mail.MessageID || null,
    subject: mail.Subject,
    headers,
    async readBody() {
      const { TextBody: text, HtmlBody: html, Attachments: files } = mail;
      if (Buffer.byteLength(text) + Buffer.byteLength(html) > MAX_TEXT_BYTES) return TOO_MUCH_TEXT;
      const attachments = files.map((it) => ({ type: it.ContentType, bytes: it.ContentLength }));
      return ok({ text, html, attachments });
    },
  });
}
