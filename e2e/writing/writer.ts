import { expect, type Browser, type Page } from "@playwright/test";
import type { TestSmtp } from "@/tests/support/smtp";
import { newPerson, open, ready } from "../support/people";
import { send, STORY_BOX, turnIn } from "../support/table";

/** Someone at a new practice table, in the seat of Ana, who plays Agnes. */
export async function writer(
  site: { smtp: TestSmtp; vigil: { url: string } },
  browser: Browser,
  name: string,
  device: Parameters<typeof newPerson>[3],
) {
  const person = await newPerson(browser, site.smtp, name, device);
  const { page } = person;
  await page.goto(`${site.vigil.url}/practice`);
  await person.signIn();
  await page.getByRole("button", { name: "Start a practice table" }).first().click();
  await page.waitForURL(/\/games\//);
  const table = page.url();
  await sit(page, "Ana");
  // While a decision waits, the box is folded away.
  await send(turnIn(page, /declare/), "Declare");
  const form = page.getByRole("form", { name: STORY_BOX });
  return { ...person, table, form, box: form.locator("textarea") };
}

export type Writer = Awaited<ReturnType<typeof writer>>;

export async function sit(page: Page, name: string) {
  const seat = (await open(page, "Turn"))
    .getByRole("form", { name: "Practice seats" })
    .getByRole("button", { name, includeHidden: true });
  await seat.click();
  const seated = page.locator("button[name=seat][aria-pressed=true]");
  await expect(seated).toContainText(name);
  await page.reload();
  await ready(page);
}

export const postWith = (page: Page, words: string) =>
  page.getByRole("article").filter({ has: page.locator("> .prose", { hasText: words }) });

export async function actionsOf(page: Page, words: string) {
  await postWith(page, words)
    .first()
    .getByRole("button", { name: /^More for this post/ })
    .click();
  return page.getByRole("dialog", { name: "This post" });
}
