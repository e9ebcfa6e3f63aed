import { cleanText } from "@/lib/prose/characters";
import { proseFromHtml } from "@/lib/prose/from-html";
import type { Incoming } from "./incoming";
import { bare, findQuoteHeader, isQuoted } from "./quote-header";
import type { Sender } from "./sender";
import { htmlWithoutSignature, withoutSignature } from "./signature";
import { unwrap } from "./unwrap";

/** What the sender of a reply wrote themselves, as Markdown. */
export interface OwnWords {
  text: string;
  /** Set if `text` was pieced together from around the quoted mail, or may lack its end. */
  doubt: "scattered" | "unfinished" | null;
}

/** Several times what a post or a draft can hold, even as HTML. */
const MOST_READ = 1_000_000;
/** Parsing tags that are never closed takes time that grows with the square of their number. */
const MOST_TAGS = 20_000;

/** Some phones start the quote on the writer's last line. */
const RUN_ON =
  /(?<=[.!?…"”)] ?)(?=(?:On|Am|Le|El|Op|Il|Em|Den) [^\n.!?]{0,40}\d[^\n]{0,80}@[^\n]{0,80}:$)|(?<=[^\n-])(?=-{5,} ?[\p{L} ]{1,30}-{5,})|(?<=-{5} ?[\p{L} ]{1,30}-{5,20})(?=\p{L}{1,24} ?:)/gmu;

/** The plain part is preferred, since it holds Markdown as it was typed. */
export function ownWords(mail: Pick<Incoming, "text" | "html">, sender: Sender): OwnWords {
  const plain = cleanText(mail.text.slice(0, MOST_READ));
  const html = mail.html.slice(0, MOST_READ).split("<", MOST_TAGS).join("<");
  const prose = proseFromHtml(htmlWithoutSignature(html));
  if (plain.trim() === "") return withoutQuote(prose, sender, html === mail.html);
  const words = withoutQuote(plain, sender, mail.text.length <= MOST_READ);
  return { ...words, text: unwrap(words.text, prose) };
}

function withoutQuote(text: string, sender: Sender, isWhole: boolean): OwnWords {
  const lines = text.split("\n");
  const parted = text.replace(RUN_ON, "\n").split("\n");
  const header = findQuoteHeader(parted, sender);
  if (!header) return { text: tidy(lines), doubt: isWhole ? null : "unfinished" };

  const quote = parted.slice(header.end);
  const isMarked = isQuoted(quote.find((line) => bare(line) !== "") ?? "");
  // Without quote marks there is no telling the sender's lines from ours, and all of it is cut.
  const among = isMarked ? betweenQuotes(quote) : [];
  const pieces = [parted.slice(0, header.start), ...among].map(tidy).filter(Boolean);
  const isInside = among.slice(0, -1).some((piece) => tidy(piece) !== "");
  return { text: pieces.join("\n\n"), doubt: pieces.length > 1 || isInside ? "scattered" : null };
}

/** The runs of unquoted lines. The last is whatever follows the last quoted line. */
function betweenQuotes(lines: string[]): string[][] {
  const runs: string[][] = [[]];
  for (const line of lines) {
    if (!isQuoted(line)) runs.at(-1)?.push(line);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return runs;
}

function tidy(lines: string[]): string {
  return withoutSignature(lines).join("\n").trim();
}
