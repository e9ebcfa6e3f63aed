import { expect, test, type Browser, type Page } from "@playwright/test";
import type { Notice } from "@/lib/mail/push/transport";
import { createGame } from "@/lib/seats/create-game";
import { createSeatToken } from "@/lib/seats/tokens";
import config from "@/playwright.config";
import { findBrowser } from "@/scripts/launcher/browser.mjs";
import { gameInPlay } from "@/tests/support/game";
import { must, type TestServices } from "@/tests/support/services";
import { inspect } from "./support/inspect";
import { PHONE, ready } from "./support/people";
import { startPreparedWithPush } from "./support/push";
import { closeTabsAfterEachTest, siteForSpec } from "./support/site";
import { send, STORY_BOX } from "./support/table";

async function prepare(services: TestServices) {
  const game = await gameInPlay(services);
  for (const who of [game.gm, game.ana, game.bo, game.cy]) while (await who.answer());
  const other = { ruleset: "curse", title: "The Salt Road", name: "Ana" };
  return {
    ...game,
    other: must(await createGame(services, game.ana.userId, other)),
    gmToken: must(await createSeatToken(services, game.gm.caller, { name: "A bot" })).token,
  };
}

// The headless shell can't show notifications, so this spec looks for the whole browser.
const { VIGIL_CHROMIUM = "", ...env } = process.env;
const executablePath = findBrowser(/headless.shell/.test(VIGIL_CHROMIUM) ? env : process.env);
test.use({ launchOptions: { ...config.use?.launchOptions, executablePath } });

const site = siteForSpec(() => startPreparedWithPush(prepare));
test.describe.configure({ mode: "serial" });
closeTabsAfterEachTest();

const table = () => `${site.vigil.url}/games/${site.prepared.gameId}`;
const offerIn = (page: Page) => page.getByRole("complementary", { name: "Notifications" });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** A phone that subscribes at the stand-in. The real `subscribe` would call Google. */
async function phoneOf(browser: Browser, who: { userId: string }, name: string) {
  const { page, problems } = await site.browserOf(browser, who, PHONE);
  await page.context().grantPermissions(["notifications"]);
  await page.context().addInitScript((subscription) => {
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => subscription as unknown as PushSubscription;
  }, site.push.subscribe(name));
  return { page, problems };
}

/** Hands a push to the page's real service worker, as the browser's push client would. */
async function deliver(page: Page, notice: Notice) {
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await devTools.send("ServiceWorker.enable");
  const push = { origin: site.vigil.url, data: JSON.stringify(notice) };
  await devTools.send("ServiceWorker.deliverPushMessage", {
    ...push,
    registrationId: await registered,
  });
}

async function workerOf(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page.context().serviceWorkers()[0]!;
}

const shownOn = (page: Page) =>
  page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ body }) => body).sort();
  });

async function gmSends(command: string, data: object) {
  const { gameId, gmToken } = site.prepared;
  const sent = await fetch(`${site.vigil.url}/api/v1/games/${gameId}/commands/${command}`, {
    method: "POST",
    headers: { authorization: `Bearer ${gmToken}` },
    body: JSON.stringify({ ...data, key: crypto.randomUUID() }),
  });
  expect(sent.status, await sent.text()).toBe(200);
}

async function pushWith(body: string) {
  const find = () => site.push.received.findLast(({ notice }) => notice.body.includes(body));
  await expect.poll(find).toBeDefined();
  return find()!.notice;
}

async function post(page: Page, words: string) {
  await page.getByRole("textbox", { name: STORY_BOX }).fill(words);
  await send(page.locator("body"), "Post");
}

test("after a move come the next game and the offer; pushes then reach the worker", async ({
  browser,
}) => {
  const { ana, other } = site.prepared;
  const { page, problems } = await phoneOf(browser, ana, "Ana");
  await page.goto(table());
  await ready(page);
  const worker = await workerOf(page);
  await worker.evaluate(`self.badges = [];
    navigator.setAppBadge = async (count) => void badges.push(count)`);
  const badge = () => worker.evaluate("badges.at(-1)");
  await expect(offerIn(page)).toHaveCount(0);
  await post(page, "I go down.");
  await expect.poll(badge).toBe(1);

  await button(page, "Notify me").click();
  await button(page, "Send a test").click();
  await deliver(page, await pushWith("Notifications work"));
  await expect.poll(() => shownOn(page)).toEqual(["Notifications work on this device."]);
  await inspect(page, "push-offer");
  await page.getByRole("link", { name: "Next: your turn in The Salt Road" }).click();
  await expect(page).toHaveURL(`${site.vigil.url}/games/${other.gameId}`);
  await ready(page);
  await expect(page.locator("#turn")).toBeInViewport();

  await gmSends("writePost", { body: "Who is there?", spotlight: [ana.seatId] });
  const turn = await pushWith("Your turn");
  await deliver(page, turn);
  await expect.poll(badge).toBe(2);
  await deliver(page, { ...turn, body: "Still your turn" });
  await expect
    .poll(() => shownOn(page))
    .toEqual(["Notifications work on this device.", "Still your turn"]);

  // Only a real tap may open a window, so the worker's wish to is recorded instead.
  const opened = await worker.evaluate(`new Promise(async (resolve) => {
    clients.openWindow = async (url) => resolve(String(url));
    const [notification] = await registration.getNotifications({ tag: "${turn.tag}" });
    dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  })`);
  expect(opened).toBe(`${table()}#turn`);

  await deliver(page, turn);
  await page.goto(`${table()}#turn`);
  await ready(page);
  expect(await shownOn(page)).toContain(turn.body);
  await post(page, "Only me.");
  await expect.poll(() => shownOn(page)).toEqual(["Notifications work on this device."]);
  await expect(offerIn(page)).toHaveCount(0);
  expect(problems).toEqual([]);
});

test("the settings turn a device on, choose push first, and turn it off", async ({ browser }) => {
  const { page } = await phoneOf(browser, site.prepared.cy, "Cy");
  await page.goto(`${table()}/mail`);
  await button(page, "Turn on notifications").click();
  await page.getByLabel("Notify me first").check();
  await button(page, "Save choice").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.goto(`${site.vigil.url}/account`);
  await expect(page.getByLabel("Notify me first")).toBeChecked();
  site.push.refuse(500);
  await button(page, "Send a test").click();
  await expect(page.getByText("The push service answered 500.")).toBeVisible();
  site.push.accept();
  await inspect(page, "push-settings");
  await button(page, "Turn off").click();
  await expect(page.getByText("Notifications are off for this device.")).toBeVisible();
  await page.reload();
  await expect(button(page, "Turn on notifications")).toBeVisible();
});

test("an iPhone's tab is told to install, and a no is remembered", async ({ browser }) => {
  const { page } = await site.browserOf(browser, site.prepared.bo, PHONE);
  await page.addInitScript(() => {
    Reflect.deleteProperty(window, "PushManager");
    Object.assign(navigator, { standalone: false });
  });
  await page.goto(table());
  await ready(page);
  await post(page, "I follow.");
  await expect(offerIn(page)).toContainText("Add to Home Screen");
  await button(page, "No thanks").click();
  await page.reload();
  await ready(page);
  await expect(offerIn(page)).toHaveCount(0);
  const manifest = await page.request.get(`${site.vigil.url}/manifest.webmanifest`);
  expect(await manifest.json()).toMatchObject({ display: "standalone", start_url: "/" });
});

test("offline, a page says that drafts are safe, and they are", async ({ browser }) => {
  const { page } = await site.browserOf(browser, site.prepared.cy, PHONE);
  await page.goto(table());
  await ready(page);
  await workerOf(page);
  await page.context().setOffline(true);
  await page.getByRole("textbox", { name: STORY_BOX }).fill("Written in a tunnel.");
  await page.reload();
  await expect(page.getByText("Your drafts are safe.")).toBeVisible();
  await inspect(page, "offline");
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  await page.context().setOffline(false);
  await expect(page.getByRole("textbox", { name: STORY_BOX })).toHaveValue("Written in a tunnel.");
});
