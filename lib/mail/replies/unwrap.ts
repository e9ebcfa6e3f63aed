import { isFence } from "@/lib/prose/typed-covers";
import { isQuoted } from "./quote-header";
import { uncovers } from "./uncovers";

/** No mail program wraps a line shorter than this. */
const SHORTEST_WRAPPED = 45;
const OVERLAP = 12;
/** Beyond this a reply is far too long to post, and the search below would be slow. */
const MAX_LINES = 3000;

function letters(text: string): string {
  return text.replace(/[^\p{L}\p{N}\n]/gu, "");
}

/**
 * Undoes the line breaks that Gmail and others put into a mail's plain part. A post keeps every
 * break, as verse needs, so one is removed only where the mail's HTML part shows that there was none.
 */
export function unwrap(text: string, proseOfHtml: string): string {
  const lines = text.split("\n");
  if (proseOfHtml === "" || lines.length > MAX_LINES) return text;
  const written = letters(proseOfHtml.slice(0, text.length * 2));
  const unwrapped = lines.reduce((joined, line, index) => {
    const above = lines[index - 1] ?? "";
    const [end, start] = [letters(above).slice(-OVERLAP), letters(line).slice(0, OVERLAP)];
    const couldBe = above.length >= SHORTEST_WRAPPED && end && start && !isQuoted(line);
    return couldBe && !isFence(above) && !isFence(line) && written.includes(end + start)
      ? `${joined.trimEnd()} ${line.trimStart()}`
      : `${joined}\n${line}`;
  });
  return uncovers(text, unwrapped) ? text : unwrapped;
}
