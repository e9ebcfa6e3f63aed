import { stretched, type Pattern } from "./inputs";
import type { Parser } from "./parsers";

/** Linear work takes 8 times as long on 8 times the text, and quadratic work 64 times. */
export const SCALE = 8;
const MOST_GROWTH = 24;
/** Below this, a ratio is mostly noise. */
const WORTH_COMPARING_MS = 60;

async function processorMs(parser: Parser, text: string): Promise<number> {
  const before = process.cpuUsage();
  await parser.read(text);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export interface Growth {
  ms: number;
  /** Set if the time grew faster than the text, in each of three tries. */
  ratio?: number;
}

export async function growthOf(parser: Parser, pattern: Pattern): Promise<Growth> {
  const long = stretched(pattern, parser.longest);
  const short = stretched(pattern, parser.longest / SCALE);
  let [ms, ratio] = [Infinity, Infinity];
  for (let tries = 0; tries < 3; tries++) {
    ms = Math.min(ms, await processorMs(parser, long));
    if (ms < WORTH_COMPARING_MS) return { ms };
    ratio = ms / (await processorMs(parser, short));
    if (ratio < MOST_GROWTH) return { ms };
  }
  return { ms, ratio };
}
