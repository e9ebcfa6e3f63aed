import { renderProse } from "@/lib/prose/render";
import { mayCover } from "@/lib/prose/typed-covers";
import { wordsOf } from "./fingerprints";

function tally(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of [...wordsOf(text), ...(text.match(/\p{Extended_Pictographic}/gu) ?? [])]) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

/**
 * Whether `changed` shows a word that `original` kept under a spoiler or a fold. Each step that
 * cuts, joins or moves a reply's text asks this, since a cover can reach far from its syntax.
 */
export function uncovers(original: string, changed: string): boolean {
  if (original === changed || !mayCover(original)) return false;
  const before = renderProse(original);
  const [wasShown, isShown] = [tally(before.text), tally(renderProse(changed).text)];
  return [...tally(before.covered).keys()].some(
    (word) => (isShown.get(word) ?? 0) > (wasShown.get(word) ?? 0),
  );
}
