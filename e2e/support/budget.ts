import { expect, test, type Locator } from "@playwright/test";

const BUDGET = { pixels: 1100, words: 130 };

/** Words for screen readers alone are counted too, and so are a card's rank and suit. */
export async function expectWithinBudget(decision: Locator, name: string) {
  const size = await decision.evaluate((turn: HTMLElement) => ({
    pixels: turn.offsetHeight,
    words: turn.innerText.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length,
  }));
  test.info().annotations.push({ type: name, description: JSON.stringify(size) });
  expect.soft(size.pixels, `${name}: pixels`).toBeLessThanOrEqual(BUDGET.pixels);
  expect.soft(size.words, `${name}: words`).toBeLessThanOrEqual(BUDGET.words);
}
