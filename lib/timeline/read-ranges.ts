/*
 * What a member has read in one channel, as ranges of `seq`. The first range starts at 0 and ends
 * at the mark, so someone who reads in order has no others.
 */

export type Range = [first: number, last: number];

/** The most ranges that are kept beyond a mark. It takes several pages of skipping to make them. */
const MAX_RANGES = 200;

/** Sorts ranges, and joins those that touch or overlap. */
export function joined(ranges: Range[]): Range[] {
  const result: Range[] = [];
  for (const [first, last] of ranges.toSorted(([a], [b]) => a - b)) {
    const previous = result.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else result.push([first, last]);
  }
  return result;
}

/** The parts of the ranges that come before `seq`. */
export function before(ranges: Range[], seq: number): Range[] {
  return ranges.flatMap(([first, last]): Range[] =>
    first < seq ? [[first, Math.min(last, seq - 1)]] : [],
  );
}

/**
 * Joined ranges as they are stored. If there are too many the shortest are forgotten, since it is
 * better to show a post as unread twice than to skip one.
 */
export function toStored([start, ...beyond]: Range[]): { mark: number; beyond: Range[] } {
  const longest = beyond.toSorted(([a, b], [c, d]) => d - c - (b - a) || c - a);
  return { mark: start?.[1] ?? 0, beyond: joined(longest.slice(0, MAX_RANGES)) };
}
