import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/launcher/browser.mjs";

/** What `npm test` runs. The rest would double its time, so `npm run test:release` runs them. */
const EVERY_CHANGE = /\/(whole-story|secrets|access)\.spec\.ts$/;

// The timeouts leave room for a server and several browsers on two busy cores. None measures speed.
export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/global-setup.ts",
  // One more than two cores, since a spec spends part of its time waiting for its server or for mail.
  workers: 3,
  projects: [
    { name: "change", testMatch: EVERY_CHANGE },
    { name: "release", testIgnore: EVERY_CHANGE },
  ],
  forbidOnly: Boolean(process.env.CI),
  timeout: 600_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    browserName: "chromium",
    // The full browser in its headless mode, unless VIGIL_CHROMIUM names a headless shell.
    channel: "chromium",
    // Without a GPU, the flame's flicker keeps a core busy, and every click waits for a sheet to
    // stop sliding. A spec that wants animations asks for ANIMATED, in e2e/support/people.ts.
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    navigationTimeout: 60_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
        // A page doesn't live long enough to repay V8's top compiler, and axe makes much garbage.
        "--js-flags=--max-opt=2 --min-semi-space-size=32 --max-semi-space-size=64",
      ],
    },
  },
});
