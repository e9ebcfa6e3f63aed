// `npm test [-- --postgres]`. Like the launcher, it runs on a fresh clone.
import { ensureBrowser } from "./launcher/browser.mjs";
import { buildIfNeeded } from "./launcher/build.mjs";
import { installIfNeeded } from "./launcher/install.mjs";
import { command, Problem } from "./launcher/project.mjs";
import { runNpm, runTool } from "./launcher/run.mjs";

/**
 * A Postgres server has to be installed, but takes less processor time than the embedded database.
 * @param {AbortSignal} signal
 */
function runVitest(signal) {
  const options = { env: { TEST_SLOW_FILES: "skip" }, signal };
  return process.argv.includes("--postgres")
    ? runNpm(["run", "test:postgres", "--", "--drivers=pg", "--every-file"], options)
    : runTool("vitest/vitest.mjs", ["run"], options);
}

await command(async (signal) => {
  await installIfNeeded(signal);

  console.log("Running the unit and integration tests…");
  if (!(await runVitest(signal))) {
    throw new Problem("Some tests failed, so the browser tests were not run.");
  }

  await buildIfNeeded(signal);
  const browser = await ensureBrowser(signal);
  console.log(`Running the browser tests in ${browser}…`);
  const env = { VIGIL_CHROMIUM: browser };
  const playwright = ["test", "--project=change"];
  if (!(await runTool("@playwright/test/cli.js", playwright, { env, signal }))) {
    throw new Problem("Some browser tests failed.");
  }
  console.log("All tests passed.");
});
