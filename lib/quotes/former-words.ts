import { createHash } from "node:crypto";
import { rewriteQuotes } from "@/lib/prose/quote-spans";
import { linkOf, type Quotes } from "./links";
import { runsOf, wordsOf } from "./words";

// A quote may have been copied before its source was edited. So a post keeps checksums of the runs
// of words that it has lost, though not the words.

/** Several times the runs in the longest post. */
export const MAX_FORMER_SUMS = 20_000;

export function sumOfRun(run: string): number {
  return createHash("sha256").update(run).digest().readInt32BE();
}

/** Stands for a whole text, which may be too short to have any runs. */
export function sumOfWhole(words: string[]): number {
  return sumOfRun(`^${words.join(" ")}`);
}

export function sumsOf(words: string[]): number[] {
  return words.length > 0 ? [sumOfWhole(words), ...runsOf(words).map(sumOfRun)] : [];
}

interface Version {
  body: string;
  quotes: Quotes | null;
}

/** A text's words, without those that it quotes from other posts. */
function ownWordsOf({ body, quotes }: Version): string[] {
  if (!quotes) return wordsOf(body);
  return wordsOf(
    rewriteQuotes(quotes.typed, (span) => (linkOf(quotes, span)?.sources.length ? "\n" : null)),
  );
}

/** The checksums of what an edit has taken out. */
export function sumsLost(before: Version, after: Version): number[] {
  const kept = new Set(sumsOf(ownWordsOf(after)));
  return [...new Set(sumsOf(ownWordsOf(before)))].filter((sum) => !kept.has(sum));
}
