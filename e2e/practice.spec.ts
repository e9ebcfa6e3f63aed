import { expect, test, type Locator } from "@playwright/test";
import { inspect } from "./support/inspect";
import { DESK, newPerson, PHONE, ready } from "./support/people";
import { siteForSpec, startServer, startSite } from "./support/site";

const site = siteForSpec(() => startSite(startServer));

/** Tabs forwards to a control, and fails if the way there leads out of the turn panel. */
async function tabTo(control: Locator) {
  const { keyboard } = control.page();
  const where = (it: Element) =>
    it === document.activeElement ? "there" : !!document.activeElement?.closest("#turn");
  for (let at; (at = await control.evaluate(where)) !== "there"; await keyboard.press("Tab")) {
    expect(at, "the focus is in the turn panel").toBe(true);
  }
}

test("a newcomer follows the flame through a Removal Challenge, by keyboard", async ({
  browser,
}) => {
  const { smtp, vigil } = site;
  const { page, signIn, problems } = await newPerson(browser, smtp, "Noor", PHONE);
  await page.goto(vigil.url);
  await page.getByRole("link", { name: "Try the practice table" }).click();
  await signIn();
  await inspect(page, "practice");
  await page.getByRole("button", { name: "Start a practice table" }).first().click();
  await expect(page.getByText("Something knocks on the back of the wardrobe")).toBeVisible();
  await ready(page);
  await expect(page.getByText("Something knocks on the back of the wardrobe")).toBeInViewport();
  await expect(page.getByText("Ana takes a seat")).not.toBeInViewport();
  await inspect(page, "practice-table");
  const table = page.url();

  await page.setViewportSize(DESK.viewport);
  await page.goto(`${table}#turn`);
  await expect(page.locator("#turn")).toBeFocused();
  const turn = page.getByRole("complementary", { name: "Turn" });
  const seats = turn.getByRole("form", { name: "Practice seats" });
  const awaited = seats.getByRole("button", { name: /awaited/ });
  const answer = turn.getByRole("button", {
    name: /^(Declare|Seal these cards|Set the condition|Add to the deck|Pass|Accept.*|Narrate)$/,
  });
  const narrate = answer.filter({ hasText: "Narrate" });
  const panel = () => page.locator("#turn").textContent();

  await tabTo(turn.getByLabel(/^Light a candle/));
  await page.keyboard.press("ArrowDown");
  await expect(turn.getByLabel(/^Curse the darkness/)).toBeChecked();
  await page.keyboard.press("ArrowUp");
  await tabTo(turn.getByLabel("Electrician"));
  await page.keyboard.press("Space");
  await expect(turn.getByLabel("Electrician")).toBeChecked();
  await page.keyboard.press("Space");

  for (let visits = 0; visits < 40 && !(await narrate.first().isVisible()); visits++) {
    const isMine = await awaited.and(page.locator("[aria-pressed=true]")).isVisible();
    const before = await panel();
    const pass = answer.filter({ hasText: "Pass" });
    const mine = (await pass.count()) > 0 ? pass : answer;
    await tabTo((isMine ? mine : awaited).first());
    await page.keyboard.press("Enter");
    await expect.poll(panel, { intervals: [100] }).not.toBe(before);
    await expect(page.locator("[aria-busy]")).toHaveCount(0);
    await expect(page.locator("#turn:focus-within")).toBeAttached();
  }

  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${table}/story`);
  await expect(page.getByText(/(comes through|does not come back)\.$/)).toHaveCount(3);
  await page.goto(`${table}/memorial`);
  const dunstan = page.getByRole("article", { name: "Dunstan" });
  await expect(dunstan).toContainText("His torch gets as far as Bathrooms.");
  await expect(dunstan).toContainText("Still under guarantee");
  await expect(dunstan.getByRole("button", { name: "Remember Dunstan" })).toBeVisible();
  await inspect(page, "memorial");
  expect(problems).toEqual([]);
});
