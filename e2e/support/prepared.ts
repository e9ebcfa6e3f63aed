import { setFlagsFromString } from "node:v8";
import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import { openDatabase } from "@/db/connection";
import { newToken } from "@/lib/platform/secrets";
import { QUICK_WASM } from "@/scripts/launcher/wasm.mjs";
import { HOUR, testServices, type TestServices } from "@/tests/support/services";
import { newPerson } from "./people";
import { blankDataFolder, startServer, startSite } from "./site";

QUICK_WASM.forEach((flag) => setFlagsFromString(flag));

/** Starts Vigil on a database that `prepare` has filled through the real commands. */
export async function startPrepared<Prepared>(
  prepare: (services: TestServices) => Promise<Prepared>,
  settings: Record<string, string> = {},
) {
  const data = blankDataFolder();
  const db = openDatabase({ VIGIL_DATA_DIR: data.folder });
  const sessions = new Map<string, string>();
  let prepared: Prepared;
  try {
    const services = testServices(db);
    services.setTime(new Date(Date.now() - HOUR).toISOString());
    prepared = await prepare(services);
    const expires = new Date(Date.now() + 90 * 24 * HOUR);
    for (const { id: userId } of await db.selectFrom("User").select("id").execute()) {
      const sessionToken = newToken();
      sessions.set(userId, sessionToken);
      await db.insertInto("Session").values({ sessionToken, userId, expires }).execute();
    }
  } finally {
    await db.destroy();
  }

  const { smtp, vigil, stop } = await startSite(startServer, settings, data);
  async function signIn(page: Page, who: { userId: string }) {
    const value = sessions.get(who.userId) ?? "";
    await page.context().addCookies([{ name: "authjs.session-token", value, url: vigil.url }]);
  }
  return {
    prepared,
    signIn,
    smtp,
    vigil,
    /** Each user's session token, by their id. */
    sessions,
    /** A browser in which one of the prepared people is signed in already. */
    async browserOf(browser: Browser, who: { userId: string }, device: BrowserContextOptions) {
      const { page, problems } = await newPerson(browser, smtp, "", device);
      await signIn(page, who);
      return { page, problems };
    },
    stop,
  };
}
