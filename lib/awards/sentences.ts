const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });

/** The sentences of a post's text, each of which its writer can mark as a claim. */
export function sentencesOf(text: string): string[] {
  const sentences = Array.from(segmenter.segment(text), ({ segment }) => segment.trim());
  return [...new Set(sentences.filter((sentence) => /[\p{L}\p{N}]/u.test(sentence)))];
}
