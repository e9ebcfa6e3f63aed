import { expect, type Locator, type Page } from "@playwright/test";
import { isCommand } from "./faults";
import { open } from "./people";

/** The name of the story's box, and of its form. */
export const STORY_BOX = /^What (happens next|does .+ do)\?$/;

/** One of the reader's own decisions. */
export function turnIn(page: Page, task: RegExp) {
  const name = new RegExp(`^Your turn to ${task.source}`);
  return page.getByRole("region", { name }).first();
}

/** The story's box is folded away while another decision comes first. */
export async function unfoldBox(page: Page) {
  const foot = await open(page, "Turn");
  await foot.locator("summary", { hasText: /^(Write$|Your turn also to )/ }).click();
}

/** Presses a button that sends a command, and waits until the page shows what came of it. */
export async function send(within: Locator, name: string | RegExp) {
  const page = within.page();
  const answered = page.waitForResponse((response) => isCommand(response.request()));
  await within.getByRole("button", { name, exact: true }).last().click();
  await answered;
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
}

/** Opens the form of an optional move, at the foot of the story or on the mats. */
export async function begin(page: Page, part: "Turn" | "Mats", action: string) {
  const sheet = await open(page, part);
  const button = sheet.getByRole("button", { name: action, exact: true }).first();
  const more = sheet.getByText("More moves", { exact: true });
  if (!(await button.isVisible()) && (await more.isVisible())) await more.click();
  await button.click();
  return sheet.getByRole("form", { name: action });
}

export function choose(within: Locator, question: string | RegExp, answer: string | RegExp) {
  return within.getByRole("group", { name: question }).getByLabel(answer).check();
}

export async function makeCharacter(page: Page, name: string, history: string, scopes: string[]) {
  await open(page, "Turn");
  const turn = turnIn(page, /make a character/);
  await turn.getByLabel("Name").fill(name);
  await turn.getByLabel("A short history").fill(history);
  for (const [at, scope] of scopes.entries()) {
    if (at > 0) await turn.getByRole("button", { name: "Add another" }).click();
    await turn.getByLabel(`Line ${at + 1}`).fill(scope);
  }
  await send(turn, "Make this character");
  await expect(turn).toBeHidden();
}

/** Answers the turns that Jokers bring whenever they happen to turn up. */
export async function settleJokers(page: Page) {
  const joker = turnIn(page, /use a red Joker/);
  while (await joker.count()) await send(joker, "Put it on the table");
  const mishap = turnIn(page, /narrate a small mishap/);
  while (await mishap.count()) await send(mishap, "Narrate");
}
