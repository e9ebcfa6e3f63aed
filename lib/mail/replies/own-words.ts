import { cleanText } from "@/lib/prose/characters";
import { proseFromHtml } from "@/lib/prose/from-html";
import type { IncomingMail } from "./incoming";
import { findQuoteHeader, isQuoted, stripMarks } from "./quote-header";
import type { Sender } from "./sender";
import { htmlWithoutSignature, withoutSignature } from "./signature";
import { unwrap } from "./unwrap";
import { hasWords, whichAreOurs } from "./wording";

/** What the sender of a reply wrote themselves, as Markdown. */
export interface OwnWords {
  text: string;
  /** Set if `text` was pieced together from around the quoted mail, or may lack its end. */
  doubt: "scattered" | "unfinished" | null;
  /**
   * Text just above or below an unmarked quote. It may be the writer's, or a mail server's
   * disclaimer.
   */
  leftOut?: string;
}

/** Several times the length of the longest post or draft, even as HTML. */
const MAX_READ_LENGTH = 1_000_000;
/** Parsing tags that are never closed takes time that grows with the square of their number. */
const MAX_TAGS = 20_000;

/** Finds a quote header that starts on the writer's last line, as some phones write it. */
const RUN_ON =
  /(?<=[.!?…"”)] ?)(?=(?:On|Am|Le|El|Op|Il|Em|Den) [^\n.!?]{0,40}\d[^\n]{0,80}@[^\n]{0,80}:$)|(?<=[^\n-])(?=-{5,} ?[\p{L} ]{1,30}-{5,})|(?<=-{5} ?[\p{L} ]{1,30}-{5,20})(?=\p{L}{1,24} ?:)/gmu;

/**
 * Extracts the writer's text from a reply. The plain part is preferred, since it holds Markdown as
 * it was typed. Without the `wording` of the answered mail, a quote that has no ">" marks is cut
 * whole.
 */
export function ownWords(
  mail: Pick<IncomingMail, "text" | "html">,
  sender: Sender,
  wording?: string,
): OwnWords {
  const plain = cleanText(mail.text.slice(0, MAX_READ_LENGTH));
  const html = mail.html.slice(0, MAX_READ_LENGTH).split("<", MAX_TAGS).join("<");
  const prose = proseFromHtml(htmlWithoutSignature(html));
  if (plain.trim() === "") return withoutQuote(prose, sender, html === mail.html, wording);
  const words = withoutQuote(plain, sender, mail.text.length <= MAX_READ_LENGTH, wording);
  return { ...words, text: unwrap(words.text, prose) };
}

function withoutQuote(text: string, sender: Sender, isWhole: boolean, wording?: string): OwnWords {
  const lines = text.split("\n");
  const parted = text.replace(RUN_ON, "\n").split("\n");
  const header = findQuoteHeader(parted, sender);
  if (!header) return { text: tidy(lines), doubt: isWhole ? null : "unfinished" };

  const quote = parted.slice(header.end);
  const isMarked = isQuoted(quote.find((line) => stripMarks(line) !== "") ?? "");
  const above = tidy(parted.slice(0, header.start));
  if (isMarked) return aroundMarkedQuote(above, quote);
  return wording === undefined
    ? { text: above, doubt: null }
    : aroundUnmarkedQuote(above, quote, wording);
}

function aroundMarkedQuote(above: string, quote: string[]): OwnWords {
  const among = runsBetween(quote, quote.map(isQuoted));
  const pieces = [above, ...among].filter(Boolean);
  const isInside = among.slice(0, -1).some(Boolean);
  return { text: joined(pieces), doubt: pieces.length > 1 || isInside ? "scattered" : null };
}

function aroundUnmarkedQuote(above: string, quote: string[], wording: string): OwnWords {
  const runs = runsBetween(quote, whichAreOurs(quote, wording));
  // A rule or a bullet between two of our lines has no words, and was added by the mail program.
  const among = runs.map((run) => (hasWords(run) ? run : ""));
  const below = joined(among);
  if (below === "") return { text: above, doubt: null };
  const isInside = among.slice(1, -1).some(Boolean);
  return isInside || above === ""
    ? { text: joined([above, below]), doubt: "scattered" }
    : { text: above, doubt: null, leftOut: below };
}

/**
 * The runs of text between our own lines. The first run is above them all, and the last is below.
 */
function runsBetween(lines: string[], isOurs: boolean[]): string[] {
  const runs: string[][] = [[]];
  for (const [at, line] of lines.entries()) {
    if (!isOurs[at]) runs.at(-1)?.push(line);
    else if (!isOurs[at - 1]) runs.push([]);
  }
  return runs.map(tidy);
}

function joined(pieces: string[]): string {
  return pieces.filter(Boolean).join("\n\n");
}

function tidy(lines: string[]): string {
  return withoutSignature(lines).join("\n").trim();
}
