import { parseArgs } from "node:util";
import { PGlite } from "@electric-sql/pglite";
import { databaseOver } from "@/db/connection";
import { poolOfOne } from "@/db/embedded";
import { migrate } from "@/db/migrate";
import type { Wait } from "@/tests/pace/waits/count";
import { measure, SCENARIOS } from "@/tests/pace/waits/measure";
import { playStory, type Story } from "@/tests/pace/waits/story";
import { storyFigures } from "@/tests/pace/waits/story-figures";

const USAGE = "Usage: npm run pace -- [--json] [--tables <1 or more>] [--stories <1 or more>]";

function readArguments(): { json: boolean; tables: number; stories: number } {
  try {
    const { values } = parseArgs({
      options: {
        json: { type: "boolean", default: false },
        tables: { type: "string", default: "5" },
        stories: { type: "string", default: "100" },
      },
    });
    const { json, tables, stories } = values;
    if ([tables, stories].every((count) => /^[1-9]\d*$/.test(count)))
      return { json, tables: Number(tables), stories: Number(stories) };
  } catch (error) {
    if (error instanceof Error) console.error(error.message);
  }
  console.error(USAGE);
  process.exit(2);
}

function print(waits: Wait[]): void {
  for (const [index, wait] of waits.entries()) {
    console.log(`  ${String(index + 1).padStart(2)}. ${wait.join(", ")}`);
  }
}

const { json, tables, stories } = readArguments();
const db = databaseOver(async () => poolOfOne(await PGlite.create()));
await migrate(db);

const worst: Record<string, number> = {};
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  const { counts, slowest } = await measure(db, scenario, tables);
  worst[name] = slowest.length;
  console.log(`${name}: ${slowest.length} at the slowest table (all tables: ${counts.join(" ")})`);
  print(slowest);
}

const played: Story[] = [];
for (let seed = 1; seed <= stories; seed++) {
  if (process.stderr.isTTY) process.stderr.write(`Playing story ${seed} of ${stories}\r`);
  played.push(await playStory(db, seed));
}
const figures = storyFigures(played);
console.log(`story: a median of ${figures.story}, and ${figures.storyP90} at the 90th percentile`);
console.log(`  all stories: ${played.map(({ waits }) => waits.length).join(" ")}`);
console.log(`  ${Math.round(figures.lossShare * 100)}% lose a player's character. A middling one:`);
print(
  played.toSorted((a, b) => a.waits.length - b.waits.length)[Math.floor(stories / 2)]?.waits ?? [],
);
console.log(
  `firstRemoval: opens at a median of ${figures.firstRemoval}, and closes at ${figures.firstOutcome}`,
);
await db.destroy();
// npm keeps a `--json` that comes without `--` for itself, and passes it on as a setting.
if (json || process.env.npm_config_json === "true")
  console.log(JSON.stringify({ ...worst, ...figures }));
