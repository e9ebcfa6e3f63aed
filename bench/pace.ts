import { parseArgs } from "node:util";
import { PGlite } from "@electric-sql/pglite";
import { databaseOver } from "@/db/connection";
import { poolOfOne } from "@/db/embedded";
import { migrate } from "@/db/migrate";
import { measure, SCENARIOS } from "@/tests/pace/waits/measure";

const USAGE = "Usage: npm run pace -- [--json] [--tables <1 or more>]";

function readArguments(): { json: boolean; tables: number } {
  try {
    const { values } = parseArgs({
      options: {
        json: { type: "boolean", default: false },
        tables: { type: "string", default: "5" },
      },
    });
    if (/^[1-9]\d*$/.test(values.tables)) return { ...values, tables: Number(values.tables) };
  } catch (error) {
    if (error instanceof Error) console.error(error.message);
  }
  console.error(USAGE);
  process.exit(2);
}

const { json, tables } = readArguments();
const db = databaseOver(async () => poolOfOne(await PGlite.create()));
await migrate(db);

const worst: Record<string, number> = {};
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  const { counts, slowest } = await measure(db, scenario, tables);
  worst[name] = slowest.length;
  console.log(`${name}: ${slowest.length} at the slowest table (all tables: ${counts.join(" ")})`);
  for (const [index, wait] of slowest.entries()) {
    console.log(`  ${String(index + 1).padStart(2)}. ${wait.join(", ")}`);
  }
}
await db.destroy();
// npm keeps a `--json` that comes without `--` for itself, and passes it on as a setting.
if (json || process.env.npm_config_json === "true") console.log(JSON.stringify(worst));
