/*
 * `npm run fuzz [-- --seed S --runs N --only NAME]`: gives each of Vigil's parsers N long patterns and
 * 100 times as many short jumbles. It fails if one throws, or if its time grows faster than its input.
 */
import { parseArgs } from "node:util";
import { z } from "zod";
import { seededRandom } from "@/lib/engine/random";
import { growthOf, SCALE } from "./fuzzer/growth";
import { jumble, pattern } from "./fuzzer/inputs";
import { PARSERS, type Parser } from "./fuzzer/parsers";
import { command, Misuse, Problem } from "./launcher/project.mjs";

const flags = z.object({
  seed: z.coerce.number().int().min(0).default(1),
  runs: z.coerce.number().int().min(1).default(300),
  only: z.enum(PARSERS.map(({ name }) => name)).optional(),
});

/** Prints each fault with the input that shows it, and returns how many there were. */
async function fuzz(parser: Parser, seed: number, runs: number): Promise<number> {
  const random = seededRandom(seed);
  let [faults, slowest] = [0, 0];
  function report(input: unknown, fault: string): void {
    faults++;
    console.log(`  ${JSON.stringify(input)}: ${fault}`);
  }
  for (let run = 0; run < runs * 100; run++) {
    const text = jumble(random, parser.pieces, 40);
    try {
      await parser.read(text);
    } catch (error) {
      report(text, String(error));
    }
  }
  for (let run = 0; run < runs; run++) {
    const tried = pattern(random, parser.pieces);
    try {
      const { ms, ratio } = await growthOf(parser, tried);
      slowest = Math.max(slowest, ms);
      if (ratio) report(tried, `${ms.toFixed()} ms, ${ratio.toFixed()} times that of 1/${SCALE}`);
    } catch (error) {
      report(tried, String(error));
    }
  }
  console.log(`${parser.name}: ${faults} faults; the slowest input took ${slowest.toFixed()} ms.`);
  return faults;
}

await command(async () => {
  const text = { type: "string" } as const;
  const given = flags.safeParse(
    parseArgs({ options: { seed: text, runs: text, only: text } }).values,
  );
  if (!given.success) throw new Misuse(z.prettifyError(given.error));
  const { seed, runs, only } = given.data;
  let faults = 0;
  for (const parser of PARSERS.filter(({ name }) => name === (only ?? name))) {
    faults += await fuzz(parser, seed, runs);
  }
  if (faults > 0) throw new Problem(`${faults} inputs showed a fault.`);
});
