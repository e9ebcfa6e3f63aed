/** A run of the base's words, and the text that replaces it. */
interface Change {
  start: number;
  end: number;
  text: string;
}

/** Past this many pairs of words, all between the first and last difference counts as one change. */
const MOST_COMPARED = 4_000_000;

function wordsOf(text: string): string[] {
  return text.match(/\s*\S+|\s+/g) ?? [];
}

/** What turns `base` into `edited`, by their longest common subsequence. */
function changes(base: string[], edited: string[]): Change[] {
  let [from, end, editedEnd] = [0, base.length, edited.length];
  while (from < Math.min(end, editedEnd) && base[from] === edited[from]) from++;
  while (from < Math.min(end, editedEnd) && base[end - 1] === edited[editedEnd - 1]) {
    end--;
    editedEnd--;
  }
  const [old, fresh] = [base.slice(from, end), edited.slice(from, editedEnd)];
  if (old.length * fresh.length > MOST_COMPARED)
    return [{ start: from, end, text: fresh.join("") }];

  const width = fresh.length + 1;
  const lengths = new Uint16Array((old.length + 1) * width);
  const common = (i: number, j: number): number => lengths[i * width + j] ?? 0;
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = fresh.length - 1; j >= 0; j--) {
      lengths[i * width + j] =
        old[i] === fresh[j]
          ? common(i + 1, j + 1) + 1
          : Math.max(common(i + 1, j), common(i, j + 1));
    }
  }

  const found: Change[] = [];
  for (let [i, j] = [0, 0]; i < old.length || j < fresh.length; i++, j++) {
    const change = { start: from + i, end: from + i, text: "" };
    while (old[i] !== fresh[j]) {
      const isAdded =
        i === old.length || (j < fresh.length && common(i, j + 1) >= common(i + 1, j));
      if (isAdded) change.text += fresh[j++];
      else change.end = from + ++i;
    }
    if (change.text || change.end > change.start) found.push(change);
  }
  return found;
}

/** Both sets of edits to `base`, word by word. `null` if they touch the same place. */
export function mergeText(base: string, ours: string, theirs: string): string | null {
  const words = wordsOf(base);
  const all = [ours, theirs]
    .flatMap((text) => changes(words, wordsOf(text)))
    .sort((a, b) => a.start - b.start);
  let merged = "";
  let last: Change | undefined;
  for (const change of all) {
    if (last && (change.start < last.end || change.start === last.start)) {
      if (change.start !== last.start || change.end !== last.end) return null;
      if (change.text !== last.text) return null;
      continue;
    }
    merged += words.slice(last?.end ?? 0, change.start).join("") + change.text;
    last = change;
  }
  return merged + words.slice(last?.end ?? 0).join("");
}
