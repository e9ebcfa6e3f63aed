import { pick, type Random } from "@/lib/engine/random";

/** Between `least` and `most` pieces, picked at random. */
export function jumble(random: Random, pieces: readonly string[], most: number, least = 0): string {
  const length = least + random.below(most - least + 1);
  return Array.from({ length }, () => pick(pieces, random)).join("");
}

/** Text of any length. Slow cases come from repetition, such as many openings with no close. */
export interface Pattern {
  start: string;
  /** Each is repeated for an equal share of the length. */
  runs: string[];
  end: string;
}

export function pattern(random: Random, pieces: readonly string[]): Pattern {
  return {
    start: jumble(random, pieces, 2),
    runs: Array.from({ length: 1 + random.below(2) }, () => jumble(random, pieces, 3, 1)),
    end: jumble(random, pieces, 2),
  };
}

export function stretched({ start, runs, end }: Pattern, length: number): string {
  return start + runs.map((run) => run.repeat(length / runs.length / run.length)).join("") + end;
}
