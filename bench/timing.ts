import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom, shuffled } from "@/lib/engine/random";

/** Does any set-up, which is not timed, and returns the work to time. */
export type Benchmark = () => Work | Promise<Work>;
export type Work = () => Promise<unknown>;

/** In milliseconds. */
export interface Timing {
  median: number;
  p95: number;
}

export type Timings = Record<string, Timing>;

/** Lets a request's background work, such as sending mail, finish before the next one is timed. */
const PAUSE_MS = 15;

export function summarise(samples: number[]): Timing {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
  return { median: at(0.5), p95: at(0.95) };
}

export async function timed(work: Work): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times each benchmark once a round, in random order, so that changes in load affect all alike. */
export async function interleave(
  benchmarks: Record<string, Benchmark>,
  { rounds, warmUp }: { rounds: number; warmUp: number },
): Promise<Timings> {
  const random = seededRandom(1);
  const runs = Object.entries(benchmarks).map(([name, benchmark]) => ({
    name,
    benchmark,
    samples: [] as number[],
  }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { benchmark, samples } of shuffled(runs, random)) {
      const work = await benchmark();
      if (round >= 0) await sleep(PAUSE_MS);
      const took = await timed(work);
      if (round >= 0) samples.push(took);
    }
  }
  return Object.fromEntries(runs.map(({ name, samples }) => [name, summarise(samples)]));
}

/** The ratio of two benchmarks' medians. */
export function ratio(timings: Timings, benchmark: string, other: string): number {
  return (timings[benchmark]?.median ?? NaN) / (timings[other]?.median ?? NaN);
}
