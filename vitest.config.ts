import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { QUICK_WASM } from "./scripts/launcher/wasm.mjs";
import { testFiles } from "./tests/support/test-files.ts";

/** Set by `npm run test:postgres`, which runs the files that use a database once for each driver. */
const drivers = process.env.TEST_DRIVERS?.split(",");
const files = testFiles().filter(({ usesDatabase }) => usesDatabase || !drivers);

/** Loading the app and starting a database cost more than most tests, so files share a worker. */
function project(driver: string, isolate: boolean) {
  return {
    resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
    test: {
      name: isolate ? `${driver}, isolated` : driver,
      isolate,
      include: files.filter((it) => it.needsIsolation === isolate).map(({ file }) => file),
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
    projects: (drivers ?? [process.env.TEST_DATABASE_URL ? "pg" : "embedded"]).flatMap((driver) => [
      project(driver, false),
      project(driver, true),
    ]),
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
  },
});
