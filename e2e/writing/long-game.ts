import { expect, test } from "@playwright/test";
import { isCommand } from "../support/faults";
import { inspect } from "../support/inspect";
import { ready, skipToNextPoll } from "../support/people";
import { send } from "../support/table";
import { postWith, sit, type Writer } from "./writer";

export async function readALongGame({ page, table, signIn }: Writer) {
  const talk = `${table}?tab=talk`;
  const numbered = (number: number) => postWith(page, `No. ${number}.`);
  const topOf = async (selector: ReturnType<typeof numbered>) =>
    (await selector.boundingBox())?.y ?? NaN;

  // Ana's first post is made by hand, and the rest by sending her browser's request again.
  await page.goto(talk);
  await ready(page);
  await page.getByRole("textbox", { name: "Say something to the table" }).fill("No. 1.");
  const [first] = await Promise.all([
    page.waitForRequest(isCommand),
    send(page.getByRole("main"), "Send"),
  ]);
  async function anaSays(number: number) {
    const [sent] = first.postDataJSON();
    const request = { ...sent.request, key: `key-${number}`, body: `No. ${number}.` };
    const headers = { "next-action": first.headers()["next-action"] ?? "" };
    // Without what the page is showing, the answer is only the command's.
    await page.request.post(table, {
      headers,
      data: JSON.stringify([{ ...sent, request, drafts: undefined }]),
    });
  }
  for (let number = 2; number <= 8; number++) await anaSays(number);
  await sit(page, "Bo");
  const ids = await page.locator(".entry").evaluateAll((all) => all.map(({ id }) => id.slice(6)));
  const seat = await page.locator("button[name=seat][aria-pressed=true]").getAttribute("value");
  expect((await page.request.put(`${table}/read?seat=${seat}`, { data: ids })).status()).toBe(204);
  await page.goto("about:blank");
  for (let number = 9; number <= 75; number++) await anaSays(number);

  await test.step("it opens at the first unread post", async () => {
    await page.goto(talk);
    await expect(numbered(9)).toBeInViewport();
    await expect(numbered(75)).not.toBeInViewport();
    await expect(numbered(8)).toHaveCount(0);
    await inspect(page, "unread-phone");
  });

  await test.step("earlier posts come in above without moving the page", async () => {
    const earlier = page.getByRole("link", { name: "Earlier" });
    await page.evaluate(() => scrollTo(0, 0));
    const top = await topOf(numbered(9));
    await earlier.click();
    await expect(numbered(1)).toBeAttached();
    expect(Math.abs((await topOf(numbered(9))) - top)).toBeLessThan(2);
  });

  await test.step("a new post moves neither what is read nor what is typed", async () => {
    // As in the browsers that have no scroll anchoring of their own.
    await page.evaluate(() => {
      for (const { style } of [document.documentElement, document.body]) {
        style.overflowAnchor = "none";
      }
    });
    const box = page.getByRole("textbox", { name: "Say something to the table" });
    await box.click();
    await page.keyboard.type("Half a tho");
    const top = await topOf(box);
    await anaSays(76);
    await skipToNextPoll(page);
    await expect(numbered(76)).toBeAttached();
    await page.keyboard.type("ught");
    await expect(box).toHaveValue("Half a thought");
    expect(Math.abs((await topOf(box)) - top)).toBeLessThan(2);

    await box.blur();
    await Promise.all([
      page.waitForEvent("load"),
      page.getByRole("button", { name: "Mark all as read" }).click(),
    ]);
    await ready(page);
    await expect(numbered(40)).toHaveCount(0);
    await numbered(60).scrollIntoViewIfNeeded();
    const reading = await topOf(numbered(60));
    await anaSays(77);
    await skipToNextPoll(page);
    await expect(numbered(77)).toBeAttached();
    expect(await topOf(numbered(60))).toBe(reading);
  });

  await test.step("it is at the reader's place before React has started", async () => {
    await page.route("**/_next/**/*.js", (route) =>
      route.fulfill({ contentType: "text/javascript" }),
    );
    await page.goto("about:blank");
    await page.goto(talk);
    await expect(numbered(77)).toBeInViewport();
    await expect(page.locator("html[data-live]")).toHaveCount(0);
    await page.unrouteAll();
    await page.reload();
    await ready(page);
  });

  await test.step("a post's link, copied by keyboard, leads far back even through signing in", async () => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.getByRole("link", { name: "Earlier" }).click();
    await numbered(20).getByRole("button", { name: /^More/ }).press("Enter");
    const copy = page.getByRole("link", { name: "Copy its link" });
    await expect(copy).toBeVisible();
    for (let stop = 0; stop < 7; stop++) await page.keyboard.press("Tab");
    await expect(copy).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("link", { name: "Copied" })).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.context().clearCookies();
    await page.goto(link);
    await signIn();
    await expect(numbered(20)).toBeInViewport();
  });
}
