import { expect, test, type Page } from "@playwright/test";
import { markReadTo } from "@/lib/timeline/mark-read";
import { writePost } from "@/lib/timeline/write-post";
import { gameInPlay, type Person } from "@/tests/support/game";
import { copies } from "@/tests/timeline/copies";
import { DESK, open, PHONE, ready, skipToNextPoll } from "./support/people";
import { startPrepared } from "./support/prepared";
import { closeTabsAfterEachTest, siteForSpec } from "./support/site";
import { begin, send, STORY_BOX, turnIn } from "./support/table";
import { postWith } from "./writing/writer";

const PARAGRAPH = "The water takes another stair, and nobody says so. ".repeat(4);

/** Ana has read none of twelve posts, and Cy all of them. Both have the spotlight. */
const site = siteForSpec(() =>
  startPrepared(async (services) => {
    const { db } = services;
    const game = await gameInPlay(services);
    const { entryId } = await game.bo.do(writePost, { body: "Tobias counts." });
    const bodies = Array.from({ length: 12 }, (_, at) => `${PARAGRAPH}Stair ${at + 1}.`);
    const posts = await copies(db, entryId, bodies);
    await markReadTo(db, await game.ana.reader(), entryId);
    await markReadTo(db, await game.cy.reader(), posts[11]!);
    return game;
  }),
);
closeTabsAfterEachTest();

async function followLink(page: Page, { gameId }: Person) {
  await page.goto(`${site.vigil.url}/games/${gameId}#turn`);
  await ready(page);
}

test("a turn link opens at the first unread post, and the bar leads on and then answers", async ({
  browser,
}) => {
  const { ana } = site.prepared;
  const { page, problems } = await site.browserOf(browser, ana, PHONE);
  await followLink(page, ana);
  await expect(postWith(page, "Stair 1.")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#turn")).not.toBeInViewport();

  const link = page.getByRole("link", { name: "Your turn to take the story on" });
  const place = await link.boundingBox();
  await link.click();
  await expect(page.locator("#turn")).toBeFocused();
  await expect(postWith(page, "Stair 12.")).toBeInViewport();
  await expect(link).toBeHidden();
  const post = page.locator("#turn").getByRole("button", { name: "Post", exact: true });
  expect((await post.boundingBox())?.y).toBe(place?.y);
  expect(problems).toEqual([]);
});

test("a decision stands under what it answers, and one that arrives interrupts nobody", async ({
  browser,
}) => {
  const { cy, gm } = site.prepared;
  const { page, problems } = await site.browserOf(browser, cy, DESK);
  await followLink(page, cy);
  await expect(postWith(page, "Stair 12.")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#turn")).toBeInViewport({ ratio: 1 });
  const { x, width } = (await page.locator("#turn").boundingBox())!;
  expect(Math.abs(x + width / 2 - DESK.viewport.width / 2)).toBeLessThan(20);

  const box = page.getByRole("textbox", { name: STORY_BOX });
  await box.click();
  await page.keyboard.type("Half a tho");
  const host = (await site.browserOf(browser, gm, DESK)).page;
  await followLink(host, gm);
  const call = await begin(host, "Turn", "Call a Character Challenge");
  await call.getByRole("radio", { name: "Wren" }).check();
  await call.getByLabel("Trying to…").fill("find the stopcock");
  await send(call, "Call a Character Challenge");
  await expect(host.getByRole("listitem", { name: "Waiting for Cy" })).toHaveCount(1);

  await skipToNextPoll(page);
  await expect(page.locator("#turn")).toHaveAccessibleName(/find the stopcock/);
  await page.keyboard.type("ught");
  await expect(box).toHaveValue("Half a thought");
  await expect(box).toBeInViewport();
  expect(problems).toEqual([]);
});

test("a turn that is opened from the mats comes into view", async ({ browser }) => {
  const { bo } = site.prepared;
  const { page } = await site.browserOf(browser, bo, PHONE);
  await followLink(page, bo);
  const mats = await open(page, "Mats");
  await send(await begin(page, "Mats", "Quiet your mind"), "Quiet your mind");
  await expect(mats).toBeHidden();
  await expect(
    turnIn(page, /try to/)
      .getByRole("heading")
      .first(),
  ).toBeInViewport();
  await expect(page.locator("#turn")).toBeFocused();
});
