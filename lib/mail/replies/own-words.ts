import { cleanText } from "@/lib/prose/characters";
import { proseFromHtml } from "@/lib/prose/from-html";
import { mayCover } from "@/lib/prose/typed-covers";
import { splitHtmlSignature } from "./html-signature";
import type { IncomingMail } from "./incoming";
import { findQuoteHeader, isOnlyAttribution, isQuoted, stripMarks } from "./quote-header";
import { readableHtml } from "./readable-html";
import { withoutReplyTokens } from "./reply-address";
import type { Sender } from "./sender";
import { splitSignature, type Signer } from "./signature";
import { uncovers } from "./uncovers";
import { unwrap } from "./unwrap";
import { hasWords, whichAreOurs } from "./wording";

/** Words that were taken out of a reply, and may yet be its writer's own. */
export interface Cut {
  /**
   * `stray` is text just above or below an unmarked quote. It may be the writer's, or a mail
   * server's disclaimer.
   */
  kind: "signature" | "header" | "stray";
  text: string;
  /** The text that stood above it, if it didn't stand below all that was kept. */
  above?: string;
}

/** What the sender of a reply wrote themselves, as Markdown. */
export interface OwnWords {
  text: string;
  /** Set if `text` was pieced together from around the quoted mail, or may lack its end. */
  doubt: "scattered" | "unfinished" | null;
  /** In the order of the mail. */
  cuts: Cut[];
}

interface Context {
  sender: Sender;
  signer: Signer;
  wording: string | undefined;
}

/** Several times the length of the longest post or draft, even as HTML. */
const MAX_READ_LENGTH = 1_000_000;

/** Finds a quote header that starts on the writer's last line, as some phones write it. */
const RUN_ON =
  /(?<=[.!?…"”)] ?)(?=(?:On|Am|Le|El|Op|Il|Em|Den) [^\n.!?]{0,40}\d[^\n]{0,80}@[^\n]{0,80}:$)|(?<=[^\n-])(?=-{5,} ?[\p{L} ]{1,30}-{5,})|(?<=-{5} ?[\p{L} ]{1,30}-{5,20})(?=\p{L}{1,24} ?:)/gmu;

/**
 * Extracts the writer's text from a reply. The plain part is preferred, since it holds Markdown as
 * it was typed. Without the `wording` of the answered mail, a quote that has no ">" marks is cut
 * whole.
 */
export function ownWords(
  mail: Pick<IncomingMail, "text" | "html" | "fromName">,
  sender: Sender,
  wording?: string,
): OwnWords {
  const plain = cleanText(mail.text.slice(0, MAX_READ_LENGTH));
  const html = readableHtml(mail.html.slice(0, MAX_READ_LENGTH));
  const { prose, signature, above } = splitHtmlSignature(html);
  const context = { sender, wording, signer: { name: mail.fromName, marked: signature } };

  function fromHtml(): OwnWords {
    const words = withoutQuote(prose, html === mail.html, context);
    if (signature === "") return words;
    if (mayCover(signature)) {
      const whole = proseFromHtml(html);
      if (uncovers(whole, prose)) return withoutQuote(whole, html === mail.html, context);
    }
    const isAboveQuote = words.text.startsWith(above);
    const cut: Cut = { kind: "signature", text: signature, ...(isAboveQuote && { above }) };
    return { ...words, cuts: isAboveQuote ? [cut, ...words.cuts] : [...words.cuts, cut] };
  }

  if (plain.trim() === "") return fromHtml();
  const words = withoutQuote(plain, mail.text.length <= MAX_READ_LENGTH, context);
  const text = unwrap(words.text, prose);
  // In making the plain part, a program may break a cover: by wrapping it, or with stars for bold.
  const rich = mayCover(prose) ? fromHtml() : null;
  const isRichSafer = rich && uncovers(rich.text, text) && !uncovers(text, rich.text);
  return isRichSafer ? rich : { ...words, text };
}

function withoutQuote(text: string, isWhole: boolean, context: Context): OwnWords {
  const { sender, signer, wording } = context;
  const parted = text.replace(RUN_ON, "\n").split("\n");
  const header = findQuoteHeader(parted, sender);
  if (!header) {
    const { text: kept, cut } = splitSignature(text.split("\n"), signer);
    return { text: kept, doubt: isWhole ? null : "unfinished", cuts: cutOf("signature", cut) };
  }

  const quote = parted.slice(header.end);
  const isMarked = isQuoted(quote.find((line) => stripMarks(line) !== "") ?? "");
  const runs = isMarked
    ? runsBetween(quote, quote.map(isQuoted))
    : runsInUnmarkedQuote(quote, wording);
  const top = splitSignature(parted.slice(0, header.start), signer);
  const rest = runs.map((run) => splitSignature(run, signer));
  const among = rest.map((run) => run.text);
  const headerText = unquoted(parted.slice(header.start, header.end));
  const cuts = [
    ...cutOf("signature", top.cut),
    ...(isOnlyAttribution(parted, header, sender) ? [] : cutOf("header", headerText)),
    ...cutOf("signature", joined(rest.map((run) => run.cut))),
  ];

  const [below, all] = [joined(among), joined([top.text, ...among])];
  const isInside = among.slice(isMarked ? 0 : 1, -1).some(Boolean);
  if (below === "" || (isMarked && top.text === "" && !isInside)) {
    // If the end of a cover was taken for part of the header, only the writer can sort it out.
    const withHeader = joined([all, withoutReplyTokens(headerText)]);
    if (uncovers(withHeader, all)) return { text: withHeader, doubt: "scattered", cuts };
    return { text: all, doubt: null, cuts };
  }
  return isMarked || isInside || top.text === "" || uncovers(all, top.text)
    ? { text: all, doubt: "scattered", cuts }
    : { text: top.text, doubt: null, cuts: [...cuts, ...cutOf("stray", below)] };
}

function cutOf(kind: Cut["kind"], text: string): Cut[] {
  return /[\p{L}\p{N}]/u.test(text) ? [{ kind, text: withoutReplyTokens(text) }] : [];
}

function unquoted(lines: string[]): string {
  return lines
    .map((line) => line.replace(/^[\s>]+/, ""))
    .join("\n")
    .trim();
}

function runsInUnmarkedQuote(quote: string[], wording: string | undefined): string[][] {
  if (wording === undefined) return [];
  const runs = runsBetween(quote, whichAreOurs(quote, wording));
  // A rule or a bullet between two of our lines has no words, and was added by the mail program.
  return runs.map((run) => (hasWords(run.join("\n")) ? run : []));
}

/**
 * The runs of lines between our own lines. The first run is above them all, and the last is below.
 */
function runsBetween(lines: string[], isOurs: boolean[]): string[][] {
  const runs: string[][] = [[]];
  for (const [at, line] of lines.entries()) {
    if (!isOurs[at]) runs.at(-1)?.push(line);
    else if (!isOurs[at - 1]) runs.push([]);
  }
  return runs;
}

export function joined(pieces: string[]): string {
  return pieces.filter(Boolean).join("\n\n");
}
