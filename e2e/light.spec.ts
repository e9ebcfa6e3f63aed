import { gzipSync } from "node:zlib";
import { expect, test, type Page, type Route } from "@playwright/test";
import { randomPost } from "@/bench/prose";
import { addSeatToken } from "@/lib/seats/tokens";
import { markReadTo } from "@/lib/timeline/mark-read";
import { writePost } from "@/lib/timeline/write-post";
import { writeReply } from "@/lib/timeline/write-reply";
import { gameInPlay } from "@/tests/support/game";
import type { TestServices } from "@/tests/support/services";
import { isCommand, isRead } from "./support/faults";
import { open, PHONE, ready, skipToNextPoll } from "./support/people";
import { startPrepared } from "./support/prepared";
import { removalTable } from "./support/removal-table";
import { closeTabsAfterEachTest, siteForSpec } from "./support/site";
import { actionsOf, postWith } from "./writing/writer";

/** Ana has read a post with twelve replies. In a second game, 200 posts wait for her. A third is in a Removal Challenge. */
async function prepare(services: TestServices) {
  const [short, long] = [await gameInPlay(services), await gameInPlay(services)];
  const asked = await short.gm.do(writePost, { body: "Who is there?" });
  let last = asked;
  for (let number = 1; number <= 12; number++) {
    last = await short.bo.do(writeReply, { entryId: asked.entryId, body: `Reply ${number}.` });
  }
  await markReadTo(services.db, await short.ana.reader(), last.entryId);
  for (let number = 0; number < 200; number++) {
    await long.cy.do(writePost, { body: `Post ${number}.` });
    services.advance(10_000);
  }
  const { memberId } = (await long.bo.seatView()).me;
  const { token } = await addSeatToken(services, { memberId, userId: long.bo.userId, name: "Bo" });
  return {
    short: short.ana.caller,
    long: long.ana.caller,
    removal: (await removalTable(services, "deck", { players: 3, scopes: 2 })).ana.caller,
    token,
    post: randomPost(services.random),
  };
}

const site = siteForSpec(() => startPrepared(prepare));
closeTabsAfterEachTest();

const tableOf = (game: "short" | "long" | "removal") =>
  `${site.vigil.url}/games/${site.prepared[game].gameId}`;

const gzipped = (body: Buffer) => gzipSync(body).length;

/** Holds back the matching requests until the function that it returns is called. */
async function holdBack(page: Page, which: typeof isRead) {
  const held: Route[] = [];
  await page.route("**/games/**", (route) =>
    which(route.request()) ? void held.push(route) : route.fallback(),
  );
  return async (what: "continue" | "abort" = "continue") => {
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await held.shift()![what]();
  };
}

test("the heaviest table's scripts are within 60 kB of an empty page's", async ({ browser }) => {
  const { removal } = site.prepared;
  const { page } = await site.browserOf(browser, removal, PHONE);
  async function scriptBytes() {
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const scripts = [...new Set(loaded)].filter((url) => url.endsWith(".js"));
    const bodies = scripts.map(async (url) => (await page.request.get(url)).body());
    return (await Promise.all(bodies)).map(gzipped).reduce((sum, size) => sum + size);
  }
  await page.goto(`${site.vigil.url}/floor`);
  const floor = await scriptBytes();
  await page.goto(tableOf("removal"));
  await ready(page);
  await expect(page.locator("#turn")).toHaveAccessibleName(/add 2 cards/);
  expect((await scriptBytes()) - floor).toBeLessThan(60_000);
});

test("a new post after 200 others, and a word of talk, are light", async ({ browser }) => {
  const { page } = await site.browserOf(browser, site.prepared.long, PHONE);
  await page.goto(tableOf("long"));
  await ready(page);
  await expect(page.locator("#timeline article", { hasText: /Post \d+\./ })).toHaveCount(200);
  const answers: number[] = [];
  await page.route(`${tableOf("long")}*`, async (route) => {
    const response = await route.fetch();
    answers.push(gzipped(await response.body()));
    await route.fulfill({ response });
  });

  async function boSends(command: string, data: object) {
    const { token, long } = site.prepared;
    const sent = await page.request.post(
      `${site.vigil.url}/api/v1/games/${long.gameId}/commands/${command}`,
      { headers: { authorization: `Bearer ${token}` }, data: { ...data, key: command } },
    );
    expect(sent.status()).toBe(200);
    await skipToNextPoll(page);
  }
  await boSends("writePost", { body: site.prepared.post });
  await expect(page.getByRole("article", { name: "Tobias" })).toBeAttached();
  await boSends("writeTalk", { channel: "talk", body: "Brb." });
  await expect(page.getByRole("link", { name: "Table talk 1 unread" })).toBeVisible();
  expect(answers).toHaveLength(2);
  expect(answers[0]).toBeLessThan(4000);
  expect(answers[1]).toBeLessThan(1000);
});

test("mats and older replies come when opened, or a failure shows in place", async ({
  browser,
}) => {
  const { page } = await site.browserOf(browser, site.prepared.short, PHONE);
  const first = await (await page.goto(tableOf("short")))!.text();
  expect([first.includes("Reply 8."), first.includes("Reply 7.")]).toEqual([true, false]);
  await ready(page);
  await page.getByRole("link", { name: "Show 7 earlier replies" }).click();
  await expect(page.locator(".entry:focus")).toContainText("Reply 1.");

  await expect(page.locator("#mats")).not.toContainText("Wren");
  const release = await holdBack(page, isRead);
  const mats = await open(page, "Mats");
  await expect(mats.getByRole("status")).toHaveText("Loading…");
  await release("abort");
  await expect(mats.getByRole("alert")).toContainText("Vigil didn't answer.");
  await mats.getByRole("button", { name: "Try again" }).click();
  await release();
  await expect(mats).toContainText("Wren");
});

test("both can be read without JavaScript", async ({ browser }) => {
  const device = { ...PHONE, javaScriptEnabled: false };
  const { page } = await site.browserOf(browser, site.prepared.short, device);
  await page.goto(tableOf("short"));
  await page.getByRole("link", { name: "Show 7 earlier replies" }).click();
  await expect(postWith(page, "Reply 1.")).toBeVisible();
  await page.getByRole("link", { name: "Mats" }).click();
  await page.locator("#mats").getByRole("link", { name: "Open this as a page" }).click();
  await expect(page.getByRole("main")).toContainText("Wren");
});

test("one's own post and reaction show at once, and Back finds nothing stale", async ({
  browser,
}) => {
  const { page } = await site.browserOf(browser, site.prepared.short, PHONE);
  await page.goto(site.vigil.url);
  await expect(page.getByRole("main")).toContainText("It is your turn");
  await page
    .getByRole("link", { name: /The Long Night/ })
    .first()
    .click();
  await ready(page);
  await expect(page).toHaveTitle(/^Your turn/);
  const [box, sending] = [page.locator("#write-story"), page.locator("#timeline [data-sending]")];
  const release = await holdBack(page, isCommand);

  await box.fill("It is only me.");
  await box.press("Control+Enter");
  await expect(sending).toContainText("It is only me.");
  await expect(box).toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await release("abort");
  await expect(sending).toHaveCount(0);
  await expect(box).toHaveValue("It is only me.");
  await expect(box).not.toHaveCSS("color", "rgba(0, 0, 0, 0)");

  await box.press("Control+Enter");
  await release();
  await expect(postWith(page, "It is only me.")).toHaveCount(1);
  expect(await sending.count()).toBe(0);
  await expect(page).not.toHaveTitle(/^Your turn/);

  await page.goBack();
  await expect(page.getByRole("main")).toContainText("The Long Night");
  await expect(page.getByRole("main")).not.toContainText("It is your turn");
  await page.goForward();
  await expect(postWith(page, "It is only me.")).toHaveCount(1);

  await (await actionsOf(page, "Reply 12.")).getByRole("button", { name: "Laughed" }).click();
  await expect(postWith(page, "Reply 12.")).toContainText("Laughed: Ana");
  await release("abort");
  await expect(postWith(page, "Reply 12.")).not.toContainText("Laughed: Ana");
});

test("a read that hangs doesn't hold up a post", async ({ browser }) => {
  const { page } = await site.browserOf(browser, site.prepared.short, PHONE);
  await page.goto(tableOf("short"));
  await ready(page);
  await holdBack(page, isRead);
  await page.getByRole("link", { name: "Show 7 earlier replies" }).click();
  await page.locator("#write-story").fill("Still here.");
  await page.locator("#write-story").press("Control+Enter");
  await expect(postWith(page, "Still here.")).toBeVisible({ timeout: 10_000 });
  await expect(postWith(page, "Reply 1.")).toBeAttached();
});
