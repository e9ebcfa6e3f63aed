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
import { closeTabsAfterEachTest, siteForSpec } from "./support/site";
import { actionsOf, postWith } from "./writing/writer";

/** Ana has read a post with twelve replies. In a second game, 200 posts wait for her. */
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
    token,
    post: randomPost(services.random),
  };
}

const site = siteForSpec(() => startPrepared(prepare));
closeTabsAfterEachTest();

const tableOf = (game: "short" | "long") => `${site.vigil.url}/games/${site.prepared[game].gameId}`;

/** The gzipped size of each script and each server action's answer that a page gets from now on. */
function weigh(page: Page) {
  const sizes = { scripts: [] as Promise<number>[], answers: [] as number[] };
  page.on("response", (response) => {
    if (response.request().resourceType() !== "script") return;
    sizes.scripts.push(response.body().then((body) => gzipSync(body).length));
  });
  page.on("requestfinished", async (request) => {
    if (isRead(request)) sizes.answers.push((await request.sizes()).responseBodySize);
  });
  return sizes;
}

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

test("the table's scripts, a new post and a word of talk are light", async ({ browser }) => {
  async function scriptsOf(url: string) {
    const { page } = await site.browserOf(browser, site.prepared.long, PHONE);
    const sizes = weigh(page);
    await page.goto(url);
    if (!url.endsWith("/floor")) await ready(page);
    const bytes = (await Promise.all(sizes.scripts)).reduce((sum, size) => sum + size);
    return { page, bytes, answers: sizes.answers };
  }
  const floor = await scriptsOf(`${site.vigil.url}/floor`);
  const { page, bytes, answers } = await scriptsOf(tableOf("long"));
  await expect(page.getByText("Post 199.").first()).toBeAttached();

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
  await expect.poll(() => answers.length).toBe(2);
  const [post, talk] = answers;
  console.log(`Bytes: scripts ${bytes - floor.bytes}, a post ${post}, talk ${talk}`);
  expect.soft(bytes - floor.bytes).toBeLessThan(60_000);
  expect.soft(post).toBeLessThan(4000);
  expect.soft(talk).toBeLessThan(1500);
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
