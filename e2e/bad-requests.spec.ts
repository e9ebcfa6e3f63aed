import { expect, test } from "@playwright/test";
import { siteForSpec, startServer, startSite } from "./support/site";

const site = siteForSpec(() => startSite(startServer));

test("a path that can't be decoded is a bad request, on pages and routes alike", async () => {
  const paths = ["/games/%", "/join/%E0%A4%A", "/read/%zz/story.md", "/pictures/%ff"];
  for (const path of [...paths, "/api/v1/games/%", "/rules/100%", "/games/%/pulse", "/%"]) {
    const response = await fetch(site.vigil.url + path, { redirect: "manual" });
    expect
      .soft([path, response.status, await response.text()])
      .toEqual([path, 400, expect.stringContaining("stray %")]);
  }
});

test("a path with a NUL is not found", async () => {
  for (const path of ["/read/%00", "/read/%00/story.md", "/rules/%00", "/sample/%00"]) {
    expect.soft([path, (await fetch(site.vigil.url + path)).status]).toEqual([path, 404]);
  }
});

test("a book's dead link says that it is no longer shared", async ({ page }) => {
  expect((await page.goto(`${site.vigil.url}/read/withdrawn`))?.status()).toBe(404);
  await expect(page.getByRole("heading", { name: "This book is no longer shared" })).toBeVisible();
});

test("a damaged form is a bad request", async () => {
  const whole = '--x\r\nContent-Disposition: form-data; name="a"\r\n\r\nb\r\n--x--\r\n';
  for (const [type, body] of [
    ["multipart/form-data; boundary=x", whole.slice(0, -12)],
    ["multipart/form-data", whole],
    ["multipart/form-data; boundary=x", whole],
  ]) {
    const headers = { "Content-Type": type!, Origin: site.vigil.url };
    const response = await fetch(`${site.vigil.url}/sign-in`, { method: "POST", headers, body });
    expect
      .soft([response.status, await response.text()])
      .toEqual([400, expect.stringContaining("damaged")]);
  }
});
