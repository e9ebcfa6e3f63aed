import { createHash } from "node:crypto";
import { MAX_PROSE } from "@/lib/engine/sizes";
import { everyQuote, findQuotes, rewriteQuotes, type QuoteSpan } from "@/lib/prose/quote-spans";
import type { Quotes, Withheld } from "./links";

const NOTES: Record<Withheld, string> = {
  removed: "*This quote was removed.*",
  private: "*This quote is private.*",
};

/** Bounds a text in which one placeholder has been pasted many times. */
const MAX_RESTORED = 3 * MAX_PROSE;

/** What stands in for a quote. With a key, `restoreQuotes` can put the words back. */
export function placeholder(why: Withheld, key = ""): string {
  return `[quote${key && `=#${key}`}]${NOTES[why]}[/quote]`;
}

export function isPlaceholder(text: string, { inner }: QuoteSpan): boolean {
  return Object.values(NOTES).includes(text.slice(...inner).trim());
}

export function keyOf({ typed, salt }: Pick<Quotes, "typed" | "salt">, span: QuoteSpan): string {
  const hash = createHash("sha256").update(salt + typed.slice(span.start, span.end));
  return hash.digest("hex").slice(0, 8);
}

/**
 * Puts the quotes back in place of their placeholders, for a text that was edited or quoted while
 * they were withheld.
 */
export function restoreQuotes(body: string, known: Quotes[]): string {
  const words = new Map<string, string>();
  for (const quotes of known) {
    for (const span of everyQuote(findQuotes(quotes.typed))) {
      words.set(keyOf(quotes, span), quotes.typed.slice(span.start, span.end));
    }
  }
  let room = MAX_RESTORED;
  return rewriteQuotes(body, (span) => {
    const restored = isPlaceholder(body, span) ? words.get(span.ref) : undefined;
    room -= restored?.length ?? 0;
    return restored && room >= 0 ? restored : null;
  });
}
