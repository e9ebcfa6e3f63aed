// `npm run test:release`: every check that `.ci/run` leaves out for taking too long.
import { existsSync } from "node:fs";
import { ensureBrowser } from "./launcher/browser.mjs";
import { buildIfNeeded } from "./launcher/build.mjs";
import { command, Misuse, Problem } from "./launcher/project.mjs";
import { runNpm, runTool } from "./launcher/run.mjs";
import { findPgBouncer } from "./rig/pgbouncer";
import { findPostgres } from "./rig/postgres";

const EPUBCHECK_JAR = process.env.EPUBCHECK_JAR || "/usr/share/java/epubcheck.jar";
const POOLED = "--drivers=pgbouncer,vercel";

/** One run has what no driver could affect: the slow files, epubcheck, and more silent games. */
const EMBEDDED_IN_FULL = {
  TEST_DRIVERS: "embedded",
  TEST_DATABASE_URL: "",
  TEST_SLOW_FILES: "add",
  EVERY_SEED: "1",
  EPUBCHECK_JAR,
  SILENT_GAMES: process.env.SILENT_GAMES ?? "4",
};

await command(async (signal) => {
  if (process.argv.length > 2) throw new Misuse("npm run test:release takes no arguments.");
  requirePrograms();
  const env = { VIGIL_CHROMIUM: await ensureBrowser(signal) };
  await buildIfNeeded(signal);

  const options = { env, signal };
  const checks = {
    "the slow files, and the database tests on the embedded database": () =>
      runTool("vitest/vitest.mjs", ["run"], { env: EMBEDDED_IN_FULL, signal }),
    // `.ci/run` has tested the third driver, `pg`.
    [`npm run test:postgres -- ${POOLED}`]: () =>
      runNpm(["run", "test:postgres", "--", POOLED], { env: { EPUBCHECK_JAR: "" }, signal }),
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
  if (!existsSync(EPUBCHECK_JAR)) {
    missing.push(`${EPUBCHECK_JAR} is missing. On Debian: apt-get install epubcheck`);
  }
  if (missing.length === 0) return;
  throw new Problem(
    `The release checks need Postgres, PgBouncer and epubcheck.\n${missing.join("\n")}`,
  );
}
