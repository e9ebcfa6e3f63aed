import { ANGLE_BARS, COVER_TAG } from "./tags";

/* Finds the syntax of covers in text that is about to be changed or converted. */

const TAG = new RegExp(String.raw`(?<!\\)(?:${COVER_TAG}|${ANGLE_BARS})`, "gi");
const BARS = /(?<![\\|｜])[|｜]{2,}/g;
/** Whether a lone "||" opens or closes depends on the character after it, so that goes with it. */
const LONE_BARS = /(?<![\\|｜])[|｜]{2,}[^\p{L}\p{N}\s]?/gu;

export function isFence(line: string): boolean {
  return /^\s*[:：]{2}/.test(line);
}

/** Where a line has the tags or bars of a cover, as sorted pairs of start and end. */
export function coverSyntaxIn(line: string): [start: number, end: number][] {
  const isPaired = (line.match(BARS)?.length ?? 0) % 2 === 0;
  return [...line.matchAll(TAG), ...line.matchAll(isPaired ? BARS : LONE_BARS)]
    .map(({ 0: typed, index }): [number, number] => [index, index + typed.length])
    .sort(([a], [b]) => a - b);
}

/** A quick test. If it is false, the text certainly covers nothing. */
export function mayCover(text: string): boolean {
  return /[:：]{2}|[|｜]{2}/.test(text) || text.search(TAG) >= 0;
}
