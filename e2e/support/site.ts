import { cpSync } from "node:fs";
import { test } from "@playwright/test";
import { keepTicking } from "@/scripts/launcher/server.mjs";
import { QUICK_WASM } from "@/scripts/launcher/wasm.mjs";
import { scratchFolder } from "@/scripts/rig/cleanup";
import { SECRETS, startInstance } from "@/scripts/rig/instance";
import { freePort } from "@/scripts/rig/port";
import { startSmtp } from "@/tests/support/smtp";

type Settings = Record<string, string>;

interface Stoppable {
  stop(): Promise<unknown>;
}

/** The launcher's default. */
const TICK_SECONDS = 30;

/** One site for all of a spec's tests. It is an empty object until they begin. */
export function siteForSpec<Site extends Stoppable>(start: () => Promise<Site>) {
  const site = {} as Site;
  test.beforeAll(async () => {
    Object.assign(site, await start());
  });
  test.afterAll(async ({ browser }) => {
    // A worker's browser outlasts the spec, and an open table would go on polling.
    await Promise.all(browser.contexts().map((context) => context.close()));
    await site.stop();
  });
  return site;
}

/** Keeps one test's tabs from polling and redrawing all through the spec's later tests. */
export function closeTabsAfterEachTest() {
  test.afterEach(async ({ browser }) => {
    await Promise.all(browser.contexts().map((context) => context.close()));
  });
}

/**
 * Vigil with an SMTP server of its own.
 * Every turn is mailed at once, unless `settings` say otherwise.
 * `start` is `startServer`, or `startLauncher` to go the whole way that `npm start` does.
 */
export async function startSite<Server extends Stoppable>(
  start: (settings: Settings) => Promise<Server>,
  settings: Settings = {},
  data = blankDataFolder(),
) {
  const smtp = await startSmtp();
  const vigil = await start({
    SMTP_URL: smtp.url,
    VIGIL_DATA_DIR: data.folder,
    VIGIL_OWN_TURN_MAIL_DELAY_SECONDS: "0",
    VIGIL_TURN_MAIL_GAP_SECONDS: "0",
    // A crawl for secrets would find nothing in a search or a book that was refused.
    VIGIL_SEARCHES_PER_MINUTE: "100000",
    VIGIL_DOWNLOADS_PER_HOUR: "100000",
    ...settings,
  });
  return {
    smtp,
    vigil,
    async stop() {
      await vigil.stop();
      await smtp.stop();
      data.remove();
    },
  };
}

/** The launcher's server and its ticks, without the seconds that it takes to check for migrations. */
export async function startServer(settings: Settings) {
  const PORT = String(await freePort());
  const url = `http://localhost:${PORT}`;
  const instance = await startInstance({ ...settings, PORT, AUTH_URL: url }, QUICK_WASM);
  const stopping = new AbortController();
  const ticking = keepTicking(instance.url, SECRETS.CRON_SECRET, TICK_SECONDS, stopping.signal);
  return {
    url,
    pid: instance.pid,
    output: instance.output,
    async stop() {
      stopping.abort();
      await ticking;
      await instance.stop("SIGKILL");
    },
  };
}

/** A copy of the migrated, empty database of global-setup.ts. Making one takes far longer. */
export function blankDataFolder() {
  const data = scratchFolder("data");
  cpSync(process.env.VIGIL_TEST_BLANK_DATA!, data.folder, { recursive: true });
  return data;
}
