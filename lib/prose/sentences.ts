// The browser imports this too, so it uses no package.
import { segmentsOf } from "./segments";

/** Where a stretch of a text starts, and where it ends. */
export type Span = [start: number, end: number];

const ABBREVIATED =
  /(?:^|[\s"“‘'(«])(?:Dr|Mrs?|Ms|Mx|St|Fr|Sr|Jr|Prof|Rev|Sgt|Capt|Lt|Col|Gen|Mme|Mlle|(?!I\.)\p{Lu})\.$/u;
const CARRIES_ON = /^(?:[»”’]|\p{Ll})/u;

/** A text's sentences. `Intl.Segmenter` alone would cut after “Dr.”, and before “she said”. */
export function sentenceSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const { segment, index } of segmentsOf(text, "sentence")) {
    const words = segment.trim();
    if (words === "") continue;
    const start = index + segment.indexOf(words);
    const last = spans.at(-1);
    const isSameSentence =
      last &&
      !text.slice(last[1], start).includes("\n") &&
      (CARRIES_ON.test(words) ||
        ABBREVIATED.test(text.slice(Math.max(last[0], last[1] - 8), last[1])));
    if (isSameSentence) last[1] = start + words.length;
    else spans.push([start, start + words.length]);
  }
  return spans;
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

export function sentencesOf(text: string): string[] {
  return [
    ...new Set(
      sentenceSpans(text)
        .map((span) => text.slice(...span))
        .filter(hasWords),
    ),
  ];
}

export function overlap([start, end]: Span, [from, to]: Span): boolean {
  return start < to && from < end;
}

/** Where these stretches lie in a text, in order. One with no place of its own is left out. */
export function spansOf(text: string, stretches: readonly string[]): Span[] {
  const spans: Span[] = [];
  for (const words of stretches.filter(Boolean).sort((a, b) => b.length - a.length)) {
    for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
      const span: Span = [at, at + words.length];
      if (spans.some((taken) => overlap(taken, span))) continue;
      spans.push(span);
      break;
    }
  }
  return spans.sort((a, b) => a[0] - b[0]);
}

/** The whole sentences that hold these stretches. Sentences that follow each other stay together. */
export function sentencesAround(text: string, stretches: readonly string[]): string[] {
  const marked = spansOf(text, stretches);
  const runs: Span[] = [];
  for (const span of sentenceSpans(text)) {
    if (!marked.some((mark) => overlap(mark, span))) continue;
    const last = runs.at(-1);
    if (last && /^[^\S\n]*$/.test(text.slice(last[1], span[0]))) last[1] = span[1];
    else runs.push(span);
  }
  return runs.map((run) => text.slice(...run));
}
