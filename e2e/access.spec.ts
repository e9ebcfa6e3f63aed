import { expect, test } from "@playwright/test";
import { consentToSharing, publishBook } from "@/lib/book/publish";
import { addInvitation, invitationPath } from "@/lib/seats/invitations";
import { writePost } from "@/lib/timeline/write-post";
import { gameInPlay } from "@/tests/support/game";
import type { TestServices } from "@/tests/support/services";
import { inspect } from "./support/inspect";
import { DESK, linkIn, newPerson, PHONE, ready, skipToNextPoll } from "./support/people";
import { startPrepared } from "./support/prepared";
import { siteForSpec } from "./support/site";
import { send, STORY_BOX } from "./support/table";

/** A published game of curse the darkness, in which only Cy has yet to answer the spotlight. */
async function prepare(services: TestServices) {
  const { db } = services;
  const game = await gameInPlay(services);
  const { gameId, gm, ana, bo, cy } = game;
  // The deal may have turned up a Joker, whose turn would be announced too.
  for (const who of [gm, ana, bo, cy]) while (await who.answer());
  await gm.move("add-npc", { name: "Ilse", history: "She keeps *bees*." });
  for (const who of [ana, bo]) await who.do(writePost, { body: "I hold my breath." });
  await gm.do(publishBook, {});
  await gm.do(consentToSharing, { consents: true });
  const { token } = await db.selectFrom("bookLinks").select("token").executeTakeFirstOrThrow();
  const invitation = await addInvitation(
    db,
    { gameId, role: "player", email: null },
    services.now(),
  );
  return { ...game, book: `/read/${token}`, invitation: invitationPath(invitation) };
}

const site = siteForSpec(() => startPrepared(prepare));

test("the way in, and the pages that need no seat", async ({ browser }) => {
  const { url } = site.vigil;
  const { page, email, mail, problems } = await newPerson(browser, site.smtp, "Dee", PHONE);
  for (const [name, path] of [
    ["public-book", site.prepared.book],
    ["monsterhearts-rules", "/rules/monsterhearts"],
    ["account-deleted", "/account/deleted"],
    ["address-link", "/account/confirm"],
    ["floor", "/floor"],
    ["sign-in", "/sign-in"],
    ["invitation", site.prepared.invitation],
  ] as const) {
    expect((await page.goto(url + path))?.status()).toBe(200);
    await inspect(page, name);
  }
  await page.getByLabel("Your mail address").fill(email);
  await page.getByRole("button", { name: "Mail me a link" }).click();
  await expect(page.getByRole("heading", { name: "Check your mail" })).toBeVisible();
  await inspect(page, "link-sent");
  await page.goto(linkIn(await mail(/sign in/i), "/sign-in/confirm"));
  await inspect(page, "link-opened");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("button", { name: "Take a seat" })).toBeVisible();
  await inspect(page, "take-a-seat");
  expect(problems).toEqual([]);
});

test("a new post and a new turn are announced, and an open page keeps up", async ({ browser }) => {
  const { gameId, gm, cy } = site.prepared;
  const table = `${site.vigil.url}/games/${gameId}`;
  // Tall enough to have the decision in sight, which hides the bar that holds the live regions.
  const host = await site.browserOf(browser, gm, {
    ...DESK,
    viewport: { width: 1360, height: 1200 },
  });
  const player = await site.browserOf(browser, cy, PHONE);
  const status = (words: RegExp) => host.page.getByRole("status").filter({ hasText: words });

  await host.page.goto(table);
  await ready(host.page);
  await expect(host.page).toHaveTitle(/^The Long Night/);
  await expect(host.page.locator("#open-turn")).toBeHidden();
  // A live region is heard only if it was on the page before its words changed.
  const turn = await status(/^Waiting for Cy$/).elementHandle();
  const posts = await status(/^2 new posts$/).elementHandle();

  await player.page.goto(table);
  await ready(player.page);
  await player.page.getByRole("textbox", { name: STORY_BOX }).fill("I strike a match.");
  await send(player.page.getByRole("main"), "Post");
  // No `skipToNextPoll` here, so that one test waits for a poll as a player does.
  await expect(host.page.getByText("I strike a match.")).toBeVisible();
  expect(await turn?.textContent()).toMatch(/^Your turn to /);
  expect(await posts?.textContent()).toMatch(/^(1 new post|3 new posts)$/);
  await expect(host.page).toHaveTitle(/^Your turn · The Long Night/);

  await player.page.goto(`${table}/pages/cast`);
  await host.page.goto(`${table}/pages/cast`);
  await ready(host.page);
  await host.page.getByRole("main").getByText("Ilse", { exact: true }).click();
  await expect(host.page.getByRole("button", { name: "Portrait of Ilse" })).toBeVisible();
  const edit = host.page.getByRole("button", { name: "Edit name and history" });
  await edit.click();
  const name = host.page.getByLabel("Name", { exact: true });
  await expect(name).toHaveValue("Ilse");
  await inspect(host.page, "cast");
  await expect(host.page.getByLabel("A short history")).toHaveValue("She keeps *bees*.");
  await name.fill("Ilse Brandt");
  await send(host.page.getByRole("main"), "Edit name and history");
  await expect(edit).toBeFocused();
  await skipToNextPoll(player.page);
  await expect(player.page.getByRole("main").getByText("Ilse Brandt")).toBeVisible();
  expect([...host.problems, ...player.problems]).toEqual([]);
});
