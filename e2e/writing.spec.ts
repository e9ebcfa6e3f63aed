import { test } from "@playwright/test";
import { DESK, PHONE } from "./support/people";
import { siteForSpec, startServer, startSite } from "./support/site";
import { tryToLoseText } from "./writing/drafts";
import { readALongGame } from "./writing/long-game";
import { tryEveryTool } from "./writing/tools";
import { writer } from "./writing/writer";

/** Restores the default mail delays, since an empty setting counts as unset. */
const USUAL_DELAYS = { VIGIL_OWN_TURN_MAIL_DELAY_SECONDS: "", VIGIL_TURN_MAIL_GAP_SECONDS: "" };

// The three tests are in one spec so that they share one server.
const site = siteForSpec(() =>
  startSite(startServer, { ...USUAL_DELAYS, VIGIL_WRITES_PER_MINUTE: "1000" }),
);

test("a writer's tools, on a phone", async ({ browser }) => {
  await tryEveryTool(await writer(site, browser, "Noor", { ...PHONE, colorScheme: "dark" }));
});

test("text is never lost", async ({ browser }) => {
  await tryToLoseText(await writer(site, browser, "Omar", DESK));
});

test("a long game keeps its reader's place", async ({ browser }) => {
  await readALongGame(await writer(site, browser, "Pia", { ...PHONE, colorScheme: "light" }));
});
