import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { QUICK_WASM } from "./scripts/launcher/wasm.mjs";
import { testFiles } from "./tests/support/test-files.ts";

const { TEST_DRIVERS, TEST_EVERY_FILE, TEST_SLOW_FILES, TEST_DATABASE_URL } = process.env;

/** The files that use a database run once for each driver. Naming drivers leaves the others out. */
const drivers = TEST_DRIVERS?.split(",") ?? [TEST_DATABASE_URL ? "pg" : "embedded"];
const everyFile = !TEST_DRIVERS || Boolean(TEST_EVERY_FILE);

/** `npm test` says "skip". `npm run test:release` says "add", to run them although it names a driver. */
const files = testFiles().filter(({ isSlow }) => !isSlow || TEST_SLOW_FILES !== "skip");
const runsOnce = (isSlow: boolean): boolean => everyFile || (isSlow && TEST_SLOW_FILES === "add");

/** Loading the app and starting a database cost more than most tests, so files share a worker. */
function project(driver: string, isolate: boolean) {
  return {
    resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
    test: {
      name: isolate ? `${driver}, isolated` : driver,
      isolate,
      include: files
        .filter(
          ({ usesDatabase, isSlow }) => usesDatabase || (runsOnce(isSlow) && driver === drivers[0]),
        )
        .filter(({ needsIsolation }) => needsIsolation === isolate)
        .map(({ file }) => file),
      execArgv: QUICK_WASM,
      env: { TEST_DRIVER: driver },
      setupFiles: ["tests/support/setup.ts"],
      // Room for a database to start on a busy machine. No test measures speed.
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
}

export default defineConfig({
  test: {
    projects: drivers.flatMap((driver) => [project(driver, false), project(driver, true)]),
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
  },
});
