import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import AxeBuilder from "@axe-core/playwright";
import { expect, test, type Page } from "@playwright/test";
import type Axe from "axe-core";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Every rule runs. This only spares axe describing each element that passed. */
const OPTIONS: Axe.RunOptions = { resultTypes: ["violations"] };

/** The rules whose verdict a change of colours can change. */
const COLOUR_RULES: Axe.RunOptions = {
  ...OPTIONS,
  runOnly: ["color-contrast", "link-in-text-block"],
};

/**
 * Checks a screen with axe, light and dark, and for sideways scrolling.
 * Outside CI it saves a screenshot.
 * It takes a second or two, so call it once for each distinct screen and width. `part` is a
 * selector that limits axe to the one part that is new.
 */
export async function inspect(page: Page, name: string, part?: string) {
  // A game's forms are dimmed until React has hydrated them.
  await expect(page.locator("html:not([data-live]) [data-seat]")).toHaveCount(0);
  // Next streams a page's title after its content.
  await expect(page).toHaveTitle(/\S/);
  // Nobody sees a CI run's screenshots. Both branches end any animation, which would mislead axe.
  if (process.env.CI) await page.evaluate(finishAnimations);
  else
    await page.screenshot({ path: test.info().outputPath(`${name}.png`), animations: "disabled" });
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll(".sheet")].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect.soft(Math.max(...overflow), `${name} scrolls sideways`).toBeLessThanOrEqual(0);
  expect.soft(await describeViolations(page, OPTIONS, part), `axe on ${name}`).toEqual([]);

  const isDark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  const [own, other] = isDark ? (["dark", "light"] as const) : (["light", "dark"] as const);
  await switchTheme(page, other);
  expect
    .soft(await describeViolations(page, COLOUR_RULES, part), `axe on ${name}, ${other}`)
    .toEqual([]);
  await switchTheme(page, own);
}

async function switchTheme(page: Page, colorScheme: "light" | "dark") {
  await page.emulateMedia({ colorScheme });
  // Buttons fade from one colour to the other.
  await page.evaluate(finishAnimations);
}

async function describeViolations(page: Page, options: Axe.RunOptions, part?: string) {
  return (await violationsOn(page, options, part)).map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(" | ")}`,
  );
}

function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
}

/** AxeBuilder loads axe twice and opens a page each time, which only a page with frames needs. */
async function violationsOn(page: Page, options: Axe.RunOptions, part?: string) {
  if (page.frames().length > 1) {
    return (await new AxeBuilder({ page }).options(options).analyze()).violations;
  }
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  return page.evaluate(
    async ({ options, part }) =>
      (await (window as unknown as { axe: typeof Axe }).axe.run(part ?? document, options))
        .violations,
    { options, part },
  );
}
