import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { isCommand } from "./support/faults";
import { inspect } from "./support/inspect";
import { DESK, open, PHONE } from "./support/people";
import { siteForSpec, startServer, startSite } from "./support/site";
import { send } from "./support/table";
import { actionsOf, postWith, sit, writer } from "./writing/writer";

const site = siteForSpec(() => startSite(startServer, {}));

test("a draft goes once, where it was meant, and no further", async ({ browser }) => {
  const { page, form, box } = await writer(site, browser, "Noor", PHONE);

  await test.step("the box grows without field-sizing, and Post takes a picture in progress", async () => {
    await box.evaluate((it) => it.style.setProperty("field-sizing", "fixed"));
    await box.fill("A line.\nשורה בעברית.\n".repeat(5));
    expect(await box.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    const create = { width: 40, height: 30, channels: 3, background: "teal" } as const;
    const buffer = await sharp({ create }).png().toBuffer();
    await form
      .locator("input[type=file]")
      .first()
      .setInputFiles({ name: "map.png", mimeType: "image/png", buffer });
    await form.getByLabel("What does it show?").fill("A map");
    await expect(form.getByRole("button", { name: "Add the picture" })).toBeEnabled();
    await page.reload();
    await expect(form.getByLabel("What does it show?")).toHaveValue("A map");
    await send(form, "Post");
    await expect(page.getByRole("img", { name: "A map" })).toHaveCount(1);
  });

  await test.step("words changed after a lost answer can go into the post", async () => {
    await box.fill("She runs.");
    // Saves are cut off too, so the page can't learn early that the post arrived.
    await page.route("**/*", async (route) => {
      if (isCommand(route.request())) await route.fetch();
      await route.abort();
    });
    await form.getByRole("button", { name: "Post", exact: true }).click();
    await expect(form.getByRole("alert")).toContainText("Your words are kept");
    await box.fill("She runs, and falls.");
    await page.unrouteAll();
    await page.reload();
    await form.getByRole("button", { name: "Edit the post to this" }).scrollIntoViewIfNeeded();
    await inspect(page, "changed-since-sent-phone");
    await send(form, "Edit the post to this");
    await expect(box).toHaveValue("");
    await expect(postWith(page, "She runs")).toHaveText([/She runs, and falls\./]);
  });

  await test.step("a reply to a whisper that is retracted stays private", async () => {
    await box.fill("The fuses are in the piano.");
    await form.getByRole("button", { name: "Whisper" }).click();
    await form.getByRole("checkbox", { name: "Barlow" }).check();
    await send(form, "Send the whisper");
    await (await actionsOf(page, "piano")).getByRole("button", { name: "Quote" }).click();
    await expect(page.getByRole("textbox", { name: "Your reply to Agnes" })).toHaveValue(/piano/);
    const actions = await actionsOf(page, "piano");
    await actions.getByRole("button", { name: "Retract" }).click();
    await send(actions, "Retract it");
    await expect(page.getByText("They stay private.")).toBeVisible();
    await expect(page.getByRole("button", { name: "Add to my next post" })).toHaveCount(0);
    await page.getByRole("button", { name: "Keep in my notes" }).click();
  });

  await test.step("a quote takes an empty draft to its scene, and the draft asks when that closes", async () => {
    await page.setViewportSize(DESK.viewport);
    await sit(page, "GM");
    const turn = await open(page, "Turn");
    await turn.getByText("Scenes", { exact: true }).click();
    await turn.getByText("Open a new scene").click();
    const opening = turn.getByRole("form", { name: "Open a scene" });
    await opening.getByLabel("The scene's title").fill("The roof");
    await opening.getByLabel(/^End “/).uncheck();
    await send(opening, "Open the scene");
    await page.locator("summary").getByText("Write", { exact: true }).click();
    const chosen = form.getByLabel("Scene").locator(":checked");
    await expect(chosen).toHaveText("The roof");
    await (await actionsOf(page, "She runs")).getByRole("button", { name: "Quote" }).click();
    await expect(box).toHaveValue(/She runs/);
    await page.reload();
    await expect(box).toHaveValue(/She runs/);
    await expect(chosen).not.toHaveText("The roof");
    await turn.getByText("Scenes", { exact: true }).click();
    const end = turn.getByRole("button", { name: "End the scene" }).first();
    await end.click();
    await end.click();
    await expect(form).toContainText("The scene that this was for has closed.");
    await expect(chosen).toHaveText("Choose a scene");
  });

  await test.step("two devices' versions are a choice", async () => {
    const other = await (await browser.newContext(PHONE)).newPage();
    await other.context().addCookies(await page.context().cookies());
    await other.goto(page.url());
    await expect(other.locator("#write-story")).toHaveValue(/She runs/);
    // The desk is offline until it reloads.
    await page.evaluate(() => (window.fetch = () => Promise.reject(new TypeError("Offline"))));
    await box.fill("Written at home.");
    const saved = other.waitForResponse(
      async (it) => it.url().includes("/drafts") && /"isSaved":true.*bus/.test(await it.text()),
    );
    await other.locator("#write-story").fill("Written on the bus.");
    await saved;
    await other.close();
    await page.reload();
    await expect(form.getByRole("alert")).toContainText("Written on the bus.");
    await form.scrollIntoViewIfNeeded();
    await inspect(page, "two-versions-desk");
    await form.getByRole("button", { name: "Keep both" }).click();
    await expect(box).toHaveValue("Written at home.\n\nWritten on the bus.");
  });
});
