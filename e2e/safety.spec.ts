import { readFile } from "node:fs/promises";
import { expect, test, type Page } from "@playwright/test";
import { recordFailure } from "@/lib/mail/outbox/failures";
import { pinSceneNote } from "@/lib/play/scene-notes";
import { writePost } from "@/lib/timeline/write-post";
import { gameInPlay, newGame } from "@/tests/support/game";
import { HOUR, type TestServices } from "@/tests/support/services";
import { inspect } from "./support/inspect";
import { DESK, linkIn, open, PHONE, ready } from "./support/people";
import { startPrepared } from "./support/prepared";
import { closeTabsAfterEachTest, siteForSpec } from "./support/site";
import { send, STORY_BOX, turnIn, unfoldBox } from "./support/table";

/** Three days ago Ana's Mara was written out, and Bo began to remember her. Dee watches. */
async function prepare(services: TestServices) {
  services.advance(-72 * HOUR);
  const game = await gameInPlay(services, { title: "The Weir", turnHours: null });
  const { gm, ana, bo, cy, sceneId } = game;
  const dee = await game.join("Dee", "spectator");
  await ana.do(writePost, {
    body: "Mara climbs the chimney, with the café’s last lamp in her teeth.",
  });
  await ana.move("ask-to-leave");
  await gm.move("write-out");
  for (const stair of ["first", "second", "third"]) {
    await cy.do(writePost, { body: `The water takes the ${stair} stair. Wren moves the lamp up.` });
  }
  await gm.do(pinSceneNote, { sceneId, note: "The cellar is flooding, and *one lamp* is left." });
  await bo.move("remember", {}, "She went up the chimney.");
  const setup = await newGame(services);
  await recordFailure(services.db, cy.email, "550 No such mailbox", services.now());
  await services.db.deleteFrom("outbox").execute();
  return { ...game, dee, setup };
}

const site = siteForSpec(() => startPrepared(prepare));
let table: string;

test.describe.configure({ mode: "serial" });

test.beforeAll(() => {
  table = `${site.vigil.url}/games/${site.prepared.gameId}`;
});

closeTabsAfterEachTest();

async function visit(page: Page, url: string) {
  await page.goto(url);
  await ready(page);
  return page.getByRole("main");
}

const mailTo = (address: string, subject: RegExp) =>
  site.smtp.waitFor(
    (mail) => mail.recipients.includes(address) && subject.test(mail.subject ?? ""),
  );

test("someone back after days is caught up before the unread posts", async ({ browser }) => {
  const { page, problems } = await site.browserOf(browser, site.prepared.ana, {
    ...PHONE,
    colorScheme: "dark",
  });
  const main = await visit(page, table);
  const catchUp = main.getByRole("region", { name: "Since you were here" });
  await expect(catchUp).toBeInViewport({ ratio: 1 });
  await expect(catchUp).toContainText(
    /The cellar is flooding.*The goal.*To be discovered.*What happened to Mara/s,
  );
  await expect(main.getByText("Ana takes a seat")).toBeHidden();
  await inspect(page, "catch-up-phone");
  await page.getByRole("link", { name: "Your turn to give Mara their last words" }).click();
  await expect(
    turnIn(page, /give Mara their last/)
      .getByRole("heading")
      .first(),
  ).toBeInViewport();
  expect(problems).toEqual([]);
});

test("lines and veils are added in set-up, and stay in the menu", async ({ browser }) => {
  const { ana, gm, gameId } = site.prepared.setup;
  const url = `${site.vigil.url}/games/${gameId}`;
  const player = await site.browserOf(browser, ana, { ...PHONE, colorScheme: "light" });
  const form = (await visit(player.page, url)).getByRole("form", { name: "Add a line or a veil" });
  for (const [topic, kind] of [
    ["Harm to children", "line"],
    ["Drowning", "veil"],
  ] as const) {
    await form.getByLabel("Something to keep out").fill(topic);
    await send(form, `Add as a ${kind}`);
  }
  await expect(player.page.getByRole("list", { name: "Veils" })).toHaveText("Drowning");
  await inspect(player.page, "lines-phone");

  const { page } = await site.browserOf(browser, gm, { ...DESK, colorScheme: "dark" });
  await visit(page, url);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("link", { name: "Safety" }).click();
  await expect(page.getByRole("heading", { name: "Safety" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Lines" })).toContainText("Harm to children");
  await inspect(page, "safety-desk");
});

test("a spectator watches, talks and plays the X-card; the GM resumes", async ({ browser }) => {
  const { dee, cy, gm } = site.prepared;
  const watcher = await site.browserOf(browser, dee, { ...PHONE, colorScheme: "dark" });
  const player = await site.browserOf(browser, cy, { ...PHONE, colorScheme: "light" });
  const host = await site.browserOf(browser, gm, { ...DESK, colorScheme: "light" });
  const writing = await visit(player.page, table);
  await unfoldBox(player.page);
  const box = writing.getByRole("textbox", { name: STORY_BOX });
  await box.fill("The rats come up too.");

  const watched = await visit(watcher.page, table);
  await expect(watched).toContainText("The water takes the third stair.");
  await expect(watched.getByRole("textbox")).toHaveCount(0);
  await expect(watched.getByRole("link", { name: "Huddle" })).toHaveCount(0);
  await watcher.page.getByRole("button", { name: "X-card", exact: true }).click();
  const card = watcher.page.getByRole("dialog", { name: "The X-card" });
  await card.getByLabel("What to leave out").fill("rats");
  await inspect(watcher.page, "x-card-phone");
  await send(card, "Play the X-card");
  await expect(card).toContainText("It is played.");
  await card.getByRole("button", { name: "Done" }).click();
  expect((await mailTo(gm.email, /X-card/)).text).not.toContain("Dee");

  await send(writing.getByRole("form", { name: STORY_BOX }), "Post");
  await expect(writing.getByRole("alert")).toContainText("is paused by the X-card");
  await expect(box).toHaveValue("The rats come up too.");
  await expect(writing.getByText("Play is paused", { exact: true })).toBeInViewport();
  await inspect(player.page, "paused-phone");

  const talk = await visit(watcher.page, `${table}?tab=talk`);
  await talk.getByRole("textbox").fill("Take your time.");
  await send(talk, "Send");
  await expect(talk.getByRole("article")).toContainText("Take your time.");
  await inspect(watcher.page, "watching-phone");

  await visit(host.page, table);
  const turn = await open(host.page, "Turn");
  await turn.getByText("Scenes", { exact: true }).click();
  await turn.getByText("Change the note").click();
  await turn.getByLabel("How things stand").fill("No rats. The water is rising.");
  await send(turn, "Pin it");
  await expect(await open(host.page, "Mats")).toContainText("No rats.");
  await turnIn(host.page, /see to the X-card/).scrollIntoViewIfNeeded();
  await inspect(host.page, "resume-desk");
  await send(turnIn(host.page, /see to the X-card/), "Resume play");

  await box.fill("The water comes up too.");
  await send(writing.getByRole("form", { name: STORY_BOX }), "Post");
  await expect(await visit(watcher.page, table)).toContainText("The water comes up too.");
  await expect(watched.getByText("Play is paused", { exact: true })).toHaveCount(0);
  expect([watcher, player, host].flatMap(({ problems }) => problems)).toEqual([]);
});

test("search works without JavaScript, and leads to the post", async ({ browser }) => {
  const { dee, bo } = site.prepared;
  const { page } = await site.browserOf(browser, dee, { ...PHONE, javaScriptEnabled: false });
  await page.goto(`${table}/search`);
  await page.getByLabel("Words to find").fill("cafes LAM");
  await page.getByLabel("Spoken by").selectOption("Mara");
  await page.getByLabel("Words to find").press("Enter");
  const hits = page.getByRole("list", { name: "Posts found" });
  await expect(hits.locator("mark")).toHaveText(["café’s", "lamp"]);
  await page.goto(new URL((await hits.getByRole("link").getAttribute("href")) ?? "", table).href);
  await expect(page.locator(":target")).toContainText("Mara climbs the chimney");

  for (const [name, device] of [
    ["phone", { ...PHONE, colorScheme: "dark" }],
    ["desk", DESK],
  ] as const) {
    const seeker = await site.browserOf(browser, bo, device);
    await visit(seeker.page, `${table}/search?q=lamp`);
    await inspect(seeker.page, `search-${name}`);
  }
});

test("a claim cites a post, and an objection to its award reaches the GM", async ({ browser }) => {
  const { ana, bo, gm } = site.prepared;
  const claimer = await site.browserOf(browser, bo, { ...PHONE, colorScheme: "dark" });
  const main = await visit(claimer.page, table);
  await main.getByRole("button", { name: "Claim Memory points" }).click();
  const form = main.getByRole("form", { name: "Claim Memory points" });
  await form.getByRole("checkbox", { name: "She went up the chimney." }).check();
  await form.getByRole("button", { name: "Cite where it came up" }).click();
  await form.getByRole("searchbox").fill("chim");
  await form.getByRole("checkbox", { name: /Mara climbs/ }).check();
  await expect(form.locator("mark")).toHaveText("chimney");
  await inspect(claimer.page, "cite-phone");
  await send(form, "Send the claim");

  const host = await site.browserOf(browser, gm, { ...DESK, colorScheme: "dark" });
  const queue = turnIn(host.page, /judge the claims/);
  await visit(host.page, table);
  await queue.getByText("Cites 1 post").click();
  await expect(queue.getByText("Mara: Mara climbs the chimney")).toBeVisible();
  await send(queue, "Award 1 Memory point");

  const objector = await visit((await site.browserOf(browser, ana, DESK)).page, table);
  await objector.getByRole("button", { name: "Object" }).click();
  await send(objector, "Object");
  await visit(host.page, table);
  await expect(queue).toContainText("Objection: That never came up.");
  await queue.scrollIntoViewIfNeeded();
  await inspect(host.page, "objection-desk");
  await expect(queue.getByRole("radio", { name: "Let it stand" })).toBeChecked();
  await send(queue, "Give this ruling");
  await expect(queue).toBeHidden();
});

test("a player changes their address, takes their data and leaves", async ({
  browser,
  request,
}) => {
  const { cy, gm } = site.prepared;
  const { page, problems } = await site.browserOf(browser, cy, { ...PHONE, colorScheme: "light" });
  await page.goto(`${site.vigil.url}/account`);
  await page.getByLabel("Your name").fill("Cyra");
  await page.getByLabel("Time zone").selectOption("Europe/Lisbon");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.getByLabel("New address").fill("cyra@vigil.test");
  await page.getByRole("button", { name: "Mail a link to it" }).click();
  await expect(page.getByText("Vigil has written to")).toBeVisible();
  await inspect(page, "address-phone");

  const link = linkIn(await mailTo("cyra@vigil.test", /Confirm/), "/account/confirm");
  expect(await (await request.get(link)).text()).toContain("sign in here with your old address");
  await page.goto(link);
  await page.getByRole("button", { name: "Use this address" }).click();
  await expect(page.getByText("Your address is changed")).toBeVisible();
  await expect(page.getByText("is being refused")).toHaveCount(0);
  await mailTo(cy.email, /address has changed/);
  await inspect(page, "account-phone");

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my data" }).click();
  const data = JSON.parse(await readFile(await (await downloading).path(), "utf8"));
  expect(data.account).toMatchObject({ name: "Cyra", timeZone: "Europe/Lisbon" });
  expect(JSON.stringify(data.posts)).toContain("The water takes the third stair.");

  const draft = `vigil:${cy.userId}:${cy.gameId}:story`;
  await page.evaluate((key) => localStorage.setItem(key, "{}"), draft);
  await page.evaluate((key) => sessionStorage.setItem(key, "{}"), draft);
  await page.getByText("Delete your account").click();
  const typed = page.getByLabel("Type your address to confirm");
  await typed.fill(cy.email);
  await page.getByRole("button", { name: "Delete my account for good" }).click();
  await expect(page.getByText("Nothing was deleted.")).toBeVisible();
  await inspect(page, "delete-phone");
  await typed.fill("cyra@vigil.test");
  await page.getByRole("button", { name: "Delete my account for good" }).click();
  await expect(page.getByRole("heading", { name: "Your account is deleted" })).toBeVisible();
  await expect.poll(() => page.evaluate((key) => localStorage.getItem(key), draft)).toBeNull();
  expect(await page.evaluate((key) => sessionStorage.getItem(key), draft)).toBeNull();
  await page.goto(table);
  await expect(page).toHaveURL(/sign-in/);
  expect(problems).toEqual([]);

  const host = await site.browserOf(browser, gm, DESK);
  const story = await visit(host.page, table);
  await expect(story.getByRole("article").filter({ hasText: "third stair" })).toContainText(
    "Someone who left",
  );
  await host.page.goto(`${site.vigil.url}/account`);
  await inspect(host.page, "account-desk");
});
