import { expect, test, type Page } from "@playwright/test";
import { startLauncher } from "@/tests/support/launcher";
import { inspect } from "./support/inspect";
import { DESK, linkIn, newPerson, PHONE, ready } from "./support/people";
import { startServer, startSite } from "./support/site";

const cleanups: (() => Promise<void>)[] = [];

test.afterEach(async ({ browser }) => {
  // A server waits for open connections before it stops.
  for (const context of browser.contexts()) await context.close();
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

async function startGame(page: Page) {
  await page.getByLabel("Your story's title").fill("The Weir");
  await page.getByLabel("Your name at the table").fill("Gil");
  await page.getByRole("button", { name: "Start the game" }).click();
  await ready(page);
  return page.url();
}

test("local mode's inbox needs the launcher's key, and its links work", async ({ browser }) => {
  const vigil = await startLauncher({ VIGIL_OWN_TURN_MAIL_DELAY_SECONDS: "0" });
  cleanups.push(vigil.stop);
  const page = await (await browser.newContext({ ...PHONE, colorScheme: "dark" })).newPage();
  expect((await page.goto(`${vigil.url}/inbox`))?.status()).toBe(404);

  await page.goto(vigil.link);
  await page.goto(`${vigil.url}/games/new`);
  await page.getByLabel("Your mail address").fill("gil@vigil.test");
  await page.getByRole("button", { name: "Mail me a link" }).click();
  await expect(page.getByRole("heading", { name: "Check your mail" })).toBeVisible();
  await page.goto(`${vigil.url}/inbox`);
  await page.getByRole("main").getByRole("link", { name: "Sign in", exact: true }).click();
  await page.getByRole("button", { name: "Sign in" }).click();
  const table = await startGame(page);

  await page.goto(`${vigil.url}/inbox`);
  const mails = page.getByRole("list", { name: "Mail" }).getByRole("listitem");
  await expect(mails).toContainText([/The Weir: your turn to/, /Sign in to Vigil/]);
  await inspect(page, "inbox-phone");
  await page.setViewportSize(DESK.viewport);
  await inspect(page, "inbox-desk");
  const link = mails.getByRole("link", { name: "Take your turn" });
  await expect(link).toHaveAttribute("href", `${table}#turn`);
  await link.click();
  await expect(page.locator("#turn")).toBeInViewport();

  await test.step("a practice table shows its own mail, and keeps it out of the inbox", async () => {
    await page.setViewportSize(PHONE.viewport);
    await page.goto(`${vigil.url}/practice`);
    await page.getByRole("button", { name: "Start a practice table" }).first().click();
    await page.waitForURL(/\/games\//);
    await page.goto(`${vigil.url}${new URL(page.url()).pathname}/mail`);
    await expect(mails.first()).toContainText("your turn to");
    await inspect(page, "practice-phone");
    await page.goto(`${vigil.url}/inbox`);
    await expect(mails.filter({ hasText: "your turn to", hasNotText: "The Weir" })).toHaveCount(0);
  });
});

test("a member replies by mail, changes their settings and unsubscribes", async ({
  browser,
  request,
}) => {
  const { smtp, vigil, stop } = await startSite(startServer, { INBOUND_MAIL_SECRET: "inbound" });
  cleanups.push(stop);
  const gm = await newPerson(browser, smtp, "Gil", PHONE);
  const { page } = gm;
  await page.goto(`${vigil.url}/games/new`);
  await gm.signIn();
  const table = await startGame(page);
  const mail = await gm.mail(/your turn to/);
  const level = (name: string) => page.getByRole("radio", { name });

  const reply = (secret: string, text: string) =>
    request.post(`${vigil.url}/api/mail/inbound`, {
      headers: { Authorization: `Bearer ${secret}`, "Content-Type": "message/rfc822" },
      data: `From: ${gm.email}\r\nTo: ${mail.replyTo!.text}\r\n\r\n${text}`,
    });

  await test.step("a reply is posted, and gets a receipt", async () => {
    expect((await reply("wrong", "Let me in.")).status()).toBe(401);
    const signed = "The water is rising. ||The weir has gone.||\n\n--\nGil Example\n020 7946 0000";
    expect(await (await reply("inbound", signed)).json()).toEqual({ outcome: "posted" });
    await gm.mail(/a decision remains/);
    await page.goto(table);
    await expect(page.getByText("The water is rising.")).toBeVisible();
  });

  await test.step("its signature is cut, and can be put back", async () => {
    await ready(page);
    const post = page.getByRole("article").filter({ hasText: "The water is rising." });
    await expect(post.locator(".prose")).not.toContainText("Gil Example");
    await post.getByText("Cut from your mail").click();
    await inspect(page, "cut-phone");
    await post.getByRole("button", { name: "Put it in the post" }).dblclick();
    await expect(post.locator(".prose")).toHaveText(/gone\.\s+--\s+Gil Example\s+020 7946 0000$/);
    await expect(post.getByText("Cut from your mail")).toBeHidden();
    await expect(post.getByRole("button", { name: /^More for this post/ })).toBeFocused();
  });

  await test.step("words that are copied from under its spoiler are pasted covered", async () => {
    await page.locator(".spoiler").evaluate(({ firstChild: words }) => {
      getSelection()!.setBaseAndExtent(words!, 4, words!, 8);
    });
    await page.keyboard.press("ControlOrMeta+c");
    await page.getByRole("link", { name: "Table talk" }).click();
    const box = page.locator("#write-talk");
    await box.focus();
    await page.keyboard.press("ControlOrMeta+v");
    await expect(box).toHaveValue("||weir||");
  });

  await test.step("settings are checked and kept", async () => {
    await page.goto(linkIn(mail, "/mail"));
    await ready(page);
    await level("A daily digest").check();
    await page.getByLabel("Time zone").selectOption("Europe/Berlin");
    await page.getByLabel("Keep quiet hours").check();
    await page.getByLabel("Quiet from").selectOption("08:00");
    await page.getByRole("button", { name: "Save mail settings" }).click();
    await expect(page.getByRole("main").getByRole("alert")).toContainText("a different time");
    await page.getByLabel("Quiet from").selectOption("23:00");
    await page.getByRole("button", { name: "Save mail settings" }).click();
    await expect(page.getByRole("main").getByRole("status")).toHaveText("Saved.");
    await page.reload();
    await ready(page);
    await expect(level("A daily digest")).toBeChecked();
    await expect(page.getByLabel("Time zone")).toHaveValue("Europe/Berlin");
    await expect(page.getByLabel("Quiet from")).toHaveValue("23");
    await inspect(page, "settings-phone");
  });

  // A real webhook address is never given here, since the server would then call Discord.
  await test.step("only Discord's own addresses are taken", async () => {
    await page.getByLabel("Webhook address").fill(`${vigil.url}/api/webhooks/1/a`);
    await page.getByRole("button", { name: "Connect" }).click();
    await expect(page.getByRole("main").getByRole("alert")).toContainText("not a Discord webhook");
    await inspect(page, "discord-phone");
  });

  await test.step("a scanner's visit to the unsubscribe links changes nothing", async () => {
    const header = mail.headerLines.find(({ key }) => key === "list-unsubscribe")!.line;
    const oneClick = /<(.*)>/.exec(header)![1]!;
    for (const link of [oneClick, linkIn(mail, "/unsubscribe/")]) {
      expect(await (await request.get(link)).text()).toContain("Stop the mail from The Weir?");
    }
    await page.reload();
    await expect(level("A daily digest")).toBeChecked();

    const form = { "List-Unsubscribe": "One-Click" };
    expect((await request.post(oneClick, { form, maxRedirects: 0 })).status()).toBe(200);
    await page.reload();
    await expect(level("Nothing")).toBeChecked();
  });

  await test.step("the unsubscribe page works without signing in", async () => {
    const stranger = await (await browser.newContext(PHONE)).newPage();
    await stranger.goto(linkIn(mail, "/unsubscribe/"));
    await stranger.getByRole("button", { name: "Turn mail back on" }).click();
    await expect(
      stranger.getByRole("heading", { name: "Stop the mail from The Weir?" }),
    ).toBeVisible();
    await inspect(stranger, "unsubscribe-phone");
    await stranger.getByRole("button", { name: "Unsubscribe" }).click();
    await expect(
      stranger.getByRole("heading", { name: "No more mail from The Weir" }),
    ).toBeVisible();
  });

  await test.step("an address that is refused shows a warning", async () => {
    smtp.refuse(550);
    await reply("inbound", "Is anyone there?");
    await page.setViewportSize(DESK.viewport);
    await expect(async () => {
      await page.reload();
      await expect(page.getByRole("link", { name: "Change your address" })).toBeVisible({
        timeout: 1000,
      });
    }).toPass();
    await page.getByRole("heading", { name: "Mail", exact: true }).scrollIntoViewIfNeeded();
    await inspect(page, "settings-desk");
  });

  expect(gm.problems).toEqual([]);
});
