import { expect, type Locator, type Page, type Request } from "@playwright/test";

/** Whether a request is the server action that fetches a page's parts, and changes nothing. */
export function isRead(request: Request) {
  return "next-action" in request.headers() && (request.postData() ?? "").includes('"showing":');
}

/** Whether a request is any other server action. */
export function isCommand(request: Request) {
  return "next-action" in request.headers() && !isRead(request);
}

/** Breaks the page's next command: before it reaches Vigil, or after Vigil has done it. */
export async function lose(page: Page, what: "request" | "answer") {
  let isLost = false;
  await page.route("**/*", async (route) => {
    if (isLost || !isCommand(route.request())) return route.fallback();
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
