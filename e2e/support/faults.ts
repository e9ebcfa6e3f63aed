import { expect, type Locator, type Page } from "@playwright/test";

/** Breaks the page's next server action: before it reaches Vigil, or after Vigil has done it. */
export async function lose(page: Page, what: "request" | "answer") {
  let isLost = false;
  await page.route("**/*", async (route) => {
    if (isLost || !("next-action" in route.request().headers())) return route.fallback();
    isLost = true;
    if (what === "answer") await route.fetch({ maxRedirects: 0 });
    await route.abort();
  });
}

/** Taps twice at one spot, whatever has come there in between. */
export async function doubleTap(control: Locator, gapMs: number) {
  await control.scrollIntoViewIfNeeded();
  await expect(control.page().locator(".tap-shield")).toHaveCount(0);
  const { x, y, width, height } = (await control.boundingBox())!;
  const { touchscreen } = control.page();
  // The second tap doesn't wait for the first to be handled, as a finger doesn't.
  const first = touchscreen.tap(x + width / 2, y + height / 2);
  await new Promise((resolve) => setTimeout(resolve, gapMs));
  await Promise.all([first, touchscreen.tap(x + width / 2, y + height / 2)]);
}
