import { REPLY_MARKER } from "../letters/letter";
import type { Sender } from "./sender";

/*
 * Finds where a mail program began to quote our mail. It goes by the header's shape and by our own
 * name and address, never by words such as "wrote": a story may well hold "On Tuesday, Tom wrote:"
 * above a quoted letter.
 */

/** The lines from `start` to just before `end`. The quoted mail follows them. */
interface QuoteHeader {
  start: number;
  end: number;
}

type Attribution = QuoteHeader & { text: string };

const LONGEST_LINE = 300;
const ADDRESS = /[\w.+-]@[\w-]/;
const DATE = /\d[:.h]\d\d|\b(19|20)\d\d|\d\/\d\d?\/\d/;
const YEAR = /\b(19|20)\d\d/;
const FIELD = /^[\p{L}\p{M} -]{1,24}[:：]/u;
/** Fields that some programs put above the From. Any other label there may be a line of dialogue. */
const LEADING_FIELD =
  /^(subject|date|sent|to|cc|reply-to|betreff|datum|gesendet|objet|sujet|envoyé|asunto|fecha|assunto|oggetto|data|onderwerp|ämne|тема|дата|件名|主题) ?[:：]/i;
const LONE_ADDRESS = /^[<[]\S+@\S+[>\]]$/;
/** Outlook's rule, or a caption such as "-----Original Message-----". Not a scene break. */
const DIVIDER = /^(_{16,}|-{16,}|[-‐]{2,}\s*[\p{L}\p{M}][\p{L}\p{M} '’]{1,40}[-‐]{2,})$/u;
const ENDS_AN_ATTRIBUTION = /([:：]|-{3})$/;
const ENDS_A_SENTENCE = /(?<![ap]\.m)[.!?…"”]$/;

/** ">!" starts a spoiler. */
export function isQuoted(line: string): boolean {
  return /^\s*>(?!!)/.test(line);
}

/** A line without its quote marks, markup, escapes and marks of direction. */
export function stripMarks(line: string): string {
  return line
    .slice(0, LONGEST_LINE + 1)
    .replace(/^[\s>]+|[\\*\p{Cf}]|\[\/?[bisu]\]/gu, "")
    .replace(/\[([^[\]]*)\]\((\w+:[^\s()]*)\)/g, "$1 <$2>")
    .replace(/\s+/g, " ")
    .trim();
}

type Evidence = "address" | "name" | null;

function evidenceIn(text: string, { name, addresses }: Sender): Evidence {
  const untagged = text.toLowerCase().replace(/\+[\w-]{1,64}@/g, "@");
  if (addresses.some((address) => untagged.includes(address))) return "address";
  if (!text.includes(name)) return null;
  // A relay may have rewritten the address, and a wrapped line may have parted it from the name.
  return ADDRESS.test(text) ? "address" : "name";
}

function skipBlanks(lines: string[], from: number, step: 1 | -1): number {
  let at = from;
  while (lines[at] === "") at += step;
  return at;
}

/** "From: Vigil", "Sent: …", "To: …", as Outlook and its kind write them. */
function fieldBlock(lines: string[], at: number, sender: Sender): QuoteHeader | null {
  const isWrapped = LONE_ADDRESS.test(lines[at + 1] ?? "");
  const line = lines.slice(at, at + (isWrapped ? 2 : 1)).join(" ");
  const evidence = FIELD.test(line) && evidenceIn(line, sender);
  if (!evidence || (evidence === "name" && !line.endsWith(sender.name))) return null;
  // A blank line ends the block, unless every field is followed by one. Otherwise "Mara: run",
  // typed underneath, would count as a field.
  let [start, end] = [at, at + (isWrapped ? 2 : 1)];
  while (at - start < 4 && LEADING_FIELD.test(lines[start - 1] ?? "")) start--;
  const isSpaced = lines[end] === "" && start === at;
  let fields = 1 + at - start;
  for (; fields < 8; fields++) {
    let next = isSpaced ? skipBlanks(lines, end, 1) : end;
    // The rest of a field that was wrapped.
    if (lines[next] && !FIELD.test(lines[next] ?? "") && LEADING_FIELD.test(lines[next + 1] ?? ""))
      next++;
    if (!FIELD.test(lines[next] ?? "") || lines[next]?.includes(REPLY_MARKER)) break;
    end = next + 1;
  }
  return fields >= (evidence === "address" ? 2 : 3) ? { start, end } : null;
}

/** "On 3 March, Vigil <…> wrote:", in any language, wrapped over as many as three lines. */
function attribution(lines: string[], raw: string[], at: number): Attribution | null {
  let text = "";
  for (let end = at + 1; end <= at + 3; end++) {
    const line = lines[end - 1];
    if (!line || line.length > LONGEST_LINE) return null;
    text += text.endsWith("<") || text === "" ? line : ` ${line}`;
    const opensQuote = !isQuoted(raw[at] ?? "") && isQuoted(raw[skipBlanks(lines, end, 1)] ?? "");
    if (ENDS_AN_ATTRIBUTION.test(line) || (opensQuote && ADDRESS.test(line))) {
      return { start: at, end, text };
    }
    // The quotation mark that closes a name, above its address, ends no sentence.
    const isName = /\p{L}"$/u.test(line) && /^<\S+@/.test(lines[end] ?? "");
    if (ENDS_A_SENTENCE.test(line) && !ADDRESS.test(line) && !isName) return null;
  }
  return null;
}

/**
 * The attribution that begins at line `at`; `null` if that line is the writer's own last line, just
 * above one.
 */
function ownAttribution(
  lines: string[],
  raw: string[],
  at: number,
  sender: Sender,
): Attribution | null {
  const found = attribution(lines, raw, at);
  if (!found || found.end === at + 1) return found;
  const [first = "", ...others] = lines.slice(at, found.end);
  if (first.endsWith("<") || evidenceIn(first, sender) === "address") return found;
  // Otherwise the first line belongs only if it has the date, or the start of it.
  const rest = others.join(" ");
  const startsAfresh = DATE.test(rest) && (!/^\d/.test(rest) || YEAR.test(rest));
  return DATE.test(first) && !startsAfresh ? found : null;
}

/** Extends a header upwards over the rule or caption above it, and any fields between the two. */
function withDivider(lines: string[], header: QuoteHeader): QuoteHeader {
  let above = header.start - 1;
  while (FIELD.test(lines[above] ?? "")) above--;
  above = skipBlanks(lines, above, -1);
  return DIVIDER.test(lines[above] ?? "") ? { ...header, start: above } : header;
}

/** The start of the quote that holds `REPLY_MARKER`, with any attribution that introduces it. */
function aboveMarker(lines: string[], raw: string[], marker: number, sender: Sender): QuoteHeader {
  let end = marker;
  if (isQuoted(raw[marker] ?? "")) while (isQuoted(raw[end - 1] ?? "")) end--;
  const last = skipBlanks(lines, end - 1, -1);
  for (let at = Math.max(0, last - 2); at <= last; at++) {
    const found = ownAttribution(lines, raw, at, sender);
    const isHeader =
      found &&
      (DATE.test(found.text) || ADDRESS.test(found.text) || evidenceIn(found.text, sender));
    if (isHeader && found.end === last + 1) return found;
  }
  return { start: end, end };
}

/**
 * Whether a header is just "On 3 March, Vigil wrote:", with no room in it for words of the writer's:
 * it stands apart, and names us on its first line, with at most three words before that or the date.
 */
export function isOnlyAttribution(raw: string[], header: QuoteHeader, sender: Sender): boolean {
  const [above, first = ""] = [raw[header.start - 1] ?? "", raw[header.start] ?? ""].map(
    stripMarks,
  );
  const lead = first.split(sender.name)[0]?.split(/[\d<]/)[0] ?? "";
  const isBrief = lead.trim().split(" ").length <= 3 && !FIELD.test(lead);
  return above === "" && isBrief && evidenceIn(first, sender) !== null;
}

export function findQuoteHeader(raw: string[], sender: Sender): QuoteHeader | null {
  const lines = raw.map(stripMarks);
  // Our name without our address might be a word in the story. It counts only above the mail's last
  // quote, and only if no surer header follows.
  const lastUnquoted = raw.findLastIndex((line) => line.trim() !== "" && !isQuoted(line));
  let byName: QuoteHeader | null = null;
  for (const [at, line] of lines.entries()) {
    const wrapped = `${line} ${lines[at + 1] ?? ""}`;
    const isMarker =
      line !== "" && wrapped.includes(REPLY_MARKER) && !lines[at + 1]?.includes(REPLY_MARKER);
    if (isMarker) return withDivider(lines, aboveMarker(lines, raw, at, sender));
    const block = fieldBlock(lines, at, sender);
    if (block) return withDivider(lines, block);

    const found = ownAttribution(lines, raw, at, sender);
    const evidence = found && evidenceIn(found.text, sender);
    if (!found || !evidence) continue;
    if (evidence === "address") return withDivider(lines, found);
    const quote = skipBlanks(lines, found.end, 1);
    const isLastQuote = isQuoted(raw[quote] ?? "") && lastUnquoted < quote;
    const isBrief = found.text.startsWith(sender.name) && found.text.split(" ").length <= 4;
    if (isLastQuote && (DATE.test(found.text) || isBrief)) byName = found;
  }
  return byName && withDivider(lines, byName);
}
