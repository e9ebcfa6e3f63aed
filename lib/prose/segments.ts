const WINDOW = 1000;
/** Where a segment ends can depend on what follows it, so the last two of a window are read again. */
const UNSURE = 2;

/**
 * A text's words or sentences, as `Intl.Segmenter` finds them. That copies the whole text for each
 * segment, so it is given one window of the text at a time.
 */
export function segmentsOf(
  text: string,
  granularity: "word" | "sentence",
): { segment: string; index: number }[] {
  const segmenter = new Intl.Segmenter("en", { granularity });
  const all: { segment: string; index: number }[] = [];
  for (let from = 0, size = WINDOW; from < text.length;) {
    const found: string[] = [];
    let length = 0;
    for (const { segment } of segmenter.segment(text.slice(from, from + size))) {
      length += segment.length;
      // A window that had to grow past one long segment may hold very many short ones after it.
      if (found.push(segment) > UNSURE && size > WINDOW) break;
    }
    const sure = from + length === text.length ? found : found.slice(0, -UNSURE);
    for (const segment of sure) {
      all.push({ segment, index: from });
      from += segment.length;
    }
    size = sure.length > 0 ? WINDOW : size * 2;
  }
  return all;
}
