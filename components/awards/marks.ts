import { segmentsOf } from "@/lib/prose/segments";
import { hasWords, overlap, sentenceSpans, spansOf, type Span } from "@/lib/prose/sentences";

// A mark is kept as its words and not its place, so that it survives when drafts are joined.

const IN_WORD = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]/u;

function trimmed(text: string, [start, end]: Span): Span {
  while (start < end && /\s/.test(text.charAt(start))) start++;
  while (start < end && /\s/.test(text.charAt(end - 1))) end--;
  return [start, end];
}

/** A selection without its outer spaces, and with any word that it cuts made whole. */
function tidied(text: string, selection: Span): Span {
  const cutsWord = (at: number): boolean =>
    IN_WORD.test(text.charAt(at - 1)) && IN_WORD.test(text.charAt(at));
  let [start, end] = trimmed(text, selection);
  while (cutsWord(start)) start--;
  while (cutsWord(end)) end++;
  return [start, end];
}

/**
 * Widens a span, a word at a time, until its words come nowhere earlier in the text, since a mark is
 * read as their first occurrence. It takes in the rest of its own sentence before any other.
 */
function unambiguous(text: string, span: Span): Span {
  const isFirst = ([from, to]: Span): boolean => text.indexOf(text.slice(from, to)) === from;
  if (isFirst(span)) return span;
  const [start, end] = span;
  const sentences = sentenceSpans(text).filter((it) => overlap(it, span));
  const [opens, closes] = [sentences[0]?.[0] ?? start, sentences.at(-1)?.[1] ?? end];
  const words = segmentsOf(text, "word")
    .filter(({ segment }) => hasWords(segment))
    .map(({ index, segment }): Span => [index, index + segment.length]);
  const starts = words
    .map(([from]) => from)
    .filter((from) => from < start)
    .reverse();
  const ends = words.map(([, to]) => to).filter((to) => to > end && to < closes);
  const wider = [
    ...starts.filter((from) => from >= opens).map((from): Span => [from, end]),
    ...[...ends, closes].map((to): Span => [opens, to]),
    ...starts.filter((from) => from < opens).map((from): Span => [from, closes]),
  ];
  return wider.find(isFirst) ?? [0, closes];
}

export interface Target {
  does: "mark-words" | "mark-sentence" | "unmark";
  span: Span;
}

/** What the Mark button acts on: the selected words, or else the mark or sentence at the caret. */
export function targetOf(text: string, marks: string[], [start, end]: Span): Target | null {
  const selected = start < end ? tidied(text, [start, end]) : null;
  const marked = spansOf(text, marks).find(([from, to]) =>
    selected ? from === selected[0] && to === selected[1] : from <= start && start <= to,
  );
  if (marked) return { does: "unmark", span: marked };
  const span = selected ?? sentenceSpans(text).findLast(([from]) => from <= start);
  if (!span || !hasWords(text.slice(...span))) return null;
  return { does: selected ? "mark-words" : "mark-sentence", span };
}

/** The marks once the button is pressed. A new mark replaces any that it overlaps. */
export function toggled(text: string, marks: string[], { does, span: chosen }: Target): string[] {
  const span = does === "unmark" ? chosen : unambiguous(text, chosen);
  const others = spansOf(text, marks).filter((mark) => !overlap(mark, span));
  return [
    ...new Set([...others, ...(does === "unmark" ? [] : [span])].map((it) => text.slice(...it))),
  ];
}

/** The marks after an edit. One that is edited inside follows, and one that is cut into shrinks. */
export function followEdit(before: string, after: string, marks: string[]): string[] {
  const shortest = Math.min(before.length, after.length);
  let [same, sameAtEnd] = [0, 0];
  while (same < shortest && before[same] === after[same]) same++;
  while (same + sameAtEnd < shortest && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd))
    sameAtEnd++;
  const [oldEnd, newEnd] = [before.length - sameAtEnd, after.length - sameAtEnd];
  const shift = newEnd - oldEnd;
  return spansOf(before, marks)
    .map(([start, end]): Span => {
      if (end <= same) return [start, end];
      if (start >= oldEnd) return [start + shift, end + shift];
      const from = start <= same ? start : newEnd;
      const to = end >= oldEnd ? end + shift : same;
      return start >= same && end <= oldEnd ? [from, from] : trimmed(after, [from, to]);
    })
    .filter((span) => hasWords(after.slice(...span)))
    .map((span) => after.slice(...unambiguous(after, span)));
}
