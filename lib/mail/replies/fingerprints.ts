import { digest } from "@/lib/platform/secrets";

/** This many matching words in a row count as a repeat, not a coincidence. */
const WORDS_PER_RUN = 5;
/** A one-word text counts as a secret only from this length, which rules out "yes" and "never". */
const SHORTEST_LONE_WORD = 7;

const words = new Intl.Segmenter("en", { granularity: "word" });

export function wordsOf(text: string): string[] {
  // Line by line, because segmenting takes time that grows with the square of the text's length.
  const lines =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[^\n]{1,2000}(?!\S)|\S{1,2000}/g) ?? [];
  return lines.flatMap((line) =>
    Array.from(words.segment(line.replace(/['’_]/g, "")))
      .filter(({ isWordLike }) => isWordLike)
      .map(({ segment }) => segment),
  );
}

export function runsOf(all: string[], length: number): string[] {
  return all.slice(length - 1).map((_, start) => all.slice(start, start + length).join(" "));
}

function fingerprint(run: string): string {
  return digest(run).slice(0, 8);
}

/**
 * Short hashes of each run of words in these texts. They recognise a repeat however it is wrapped
 * or quoted.
 */
export function fingerprintsOf(passages: string[]): string[] {
  const runs = passages.flatMap((passage) => {
    const all = wordsOf(passage);
    // A text or a sentence that is shorter than a run is hashed whole.
    const sentences = passage.split(/[.!?…。！？]\s*|\n/).map(wordsOf);
    const short = [all, ...sentences.filter(({ length }) => length >= 3)]
      .filter(({ length }) => length < WORDS_PER_RUN)
      .map((sentence) => sentence.join(" "))
      .filter((sentence) => sentence.includes(" ") || sentence.length >= SHORTEST_LONE_WORD);
    return [...runsOf(all, WORDS_PER_RUN), ...short];
  });
  return [...new Set(runs.map(fingerprint))];
}

export function repeatsAny(text: string, fingerprints: string[]): boolean {
  if (fingerprints.length === 0) return false;
  const known = new Set(fingerprints);
  const all = wordsOf(text);
  return Array.from({ length: WORDS_PER_RUN }, (_, index) => index + 1).some((length) =>
    runsOf(all, length).some((run) => known.has(fingerprint(run))),
  );
}
