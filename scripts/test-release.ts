// `npm run test:release`: every check that `.ci/run` leaves out for taking too long.
import { ensureBrowser } from "./launcher/browser.mjs";
import { buildIfNeeded } from "./launcher/build.mjs";
import { command, Misuse, Problem } from "./launcher/project.mjs";
import { runNpm, runTool } from "./launcher/run.mjs";
import { findPgBouncer } from "./rig/pgbouncer";
import { findPostgres } from "./rig/postgres";

await command(async (signal) => {
  if (process.argv.length > 2) throw new Misuse("npm run test:release takes no arguments.");
  requirePrograms();
  const env = { VIGIL_CHROMIUM: await ensureBrowser(signal) };
  await buildIfNeeded(signal);

  const options = { env, signal };
  const checks = {
    "npm run test:postgres": () => runNpm(["run", "test:postgres"], options),
    "npm run stress -- --short": () => runNpm(["run", "stress", "--", "--short"], options),
    "npx playwright test --project=release": () =>
      runTool("@playwright/test/cli.js", ["test", "--project=release"], options),
    "npm run test:package": () => runNpm(["run", "test:package"], options),
  };
  // A failure doesn't stop the rest, so that one long run reports everything.
  const failed: string[] = [];
  for (const [name, check] of Object.entries(checks)) {
    console.log(`\n== ${name}`);
    const began = Date.now();
    const passed = await check();
    const seconds = Math.round((Date.now() - began) / 1000);
    console.log(`== ${name}: ${passed ? "passed" : "FAILED"} in ${seconds} s`);
    if (!passed) failed.push(name);
  }
  if (failed.length > 0) throw new Problem(`\nThese failed:\n  ${failed.join("\n  ")}`);
  console.log("\nAll release checks passed.");
});

/** Names every missing program at once, before any check has run. */
function requirePrograms(): void {
  const missing: string[] = [];
  for (const find of [findPostgres, findPgBouncer]) {
    try {
      find();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      missing.push(error.message);
    }
  }
  if (missing.length === 0) return;
  throw new Problem(`The release checks need Postgres and PgBouncer.\n${missing.join("\n")}`);
}
