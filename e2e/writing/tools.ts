import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { inspect } from "../support/inspect";
import { send } from "../support/table";
import { actionsOf, postWith, sit, type Writer } from "./writer";

/** A phone's photo: large, stored on its side, and with its maker's name inside. */
async function photo() {
  const noise = { type: "gaussian", mean: 110, sigma: 20 } as const;
  const buffer = await sharp({
    create: { width: 2400, height: 1600, channels: 3, background: "gray", noise },
  })
    .tint("#c87a30")
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: "Phonecorp" } })
    .jpeg({ quality: 100, chromaSubsampling: "4:4:4" })
    .toBuffer();
  expect(buffer.length).toBeGreaterThan(4_000_000);
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer };
}

export async function tryEveryTool({ page, form, box, problems }: Writer) {
  await test.step("a paste keeps only its real bold, and it and the toolbar can be undone", async () => {
    await box.focus();
    await box.evaluate((element) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "The lamp went out.");
      clipboardData.setData(
        "text/html",
        '<b style="font-weight:normal"><p><span>The lamp went </span><span style="font-weight:700">out</span>.</p></b>',
      );
      element.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    });
    await expect(box).toHaveValue("The lamp went **out**.");
    await box.evaluate((element: HTMLTextAreaElement) => element.setSelectionRange(4, 9));
    await form.getByRole("button", { name: "Spoiler" }).tap();
    await expect(box).toHaveValue("The ||lamp|| went **out**.");
    await page.keyboard.press("ControlOrMeta+z");
    await expect(box).toHaveValue("The lamp went **out**.");
  });

  await test.step("a mention is suggested, and the preview is what gets posted", async () => {
    await box.evaluate((element: HTMLTextAreaElement) => element.setSelectionRange(99, 99));
    await box.pressSequentially(" @");
    await inspect(page, "mention-phone");
    await box.pressSequentially("bar");
    await form.getByRole("option", { name: "Barlow" }).tap();
    await box.pressSequentially("swears.");
    await form.getByRole("button", { name: "Preview" }).tap();
    await expect(form.locator(".prose .mention")).toHaveText("@Barlow");
    const previewed = await form.locator(".prose").innerHTML();
    await inspect(page, "preview-phone");
    await send(form, "Post");
    expect(await postWith(page, "swears").locator(".prose").innerHTML()).toBe(previewed);
    await expect(box).toHaveValue("");
  });

  await test.step("bad input names its limit, and the draft stays", async () => {
    await box.fill("word ".repeat(10_001));
    await form.getByRole("button", { name: "Post", exact: true }).click();
    await expect(form.getByRole("alert")).toContainText("at most 50,000 characters");
    expect(await box.inputValue()).toHaveLength(50_005);
    await box.fill(`${"> ".repeat(21)}deep`);
    await send(form, "Post");
    await expect(form.getByRole("alert")).toContainText("at most 20 deep");
    await expect(box).toHaveValue(/deep$/);
  });

  await test.step("a large photo is shrunk, described, and shown upright", async () => {
    const file = form.locator("input[type=file]").first();
    await box.fill("She finds a photograph.");
    await file.setInputFiles({
      name: "film.jpg",
      mimeType: "image/jpeg",
      buffer: Buffer.alloc(4_100_000),
    });
    await expect(form.getByText("A picture can be at most 4 MB.")).toBeVisible();
    await file.setInputFiles(await photo());
    await form.getByLabel("What does it show?").fill("Fog [mostly]");
    await expect(form.getByRole("button", { name: "Add the picture" })).toBeEnabled();
    await inspect(page, "picture-phone");
    await form.getByRole("button", { name: "Add the picture" }).click();
    await send(form, "Post");
    const picture = page.getByRole("img", { name: "Fog [mostly]" });
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveJSProperty("naturalHeight", 1600);
    await expect(picture).toHaveJSProperty("naturalWidth", 1067);
  });

  await test.step("a portrait stands beside her posts", async () => {
    await form.getByRole("button", { name: "Portrait of Agnes" }).click();
    await form.locator("[popover] input[type=file]").setInputFiles(await photo());
    await expect(postWith(page, "swears").locator("header [style*='/pictures/']")).toBeVisible();
  });

  await test.step("an edit is marked, and a retraction leaves a line", async () => {
    await (await actionsOf(page, "swears")).getByRole("button", { name: "Edit" }).click();
    const edit = page.getByRole("form", { name: "Edit your post" });
    await expect(edit.getByRole("textbox")).toBeFocused();
    await page.keyboard.type(" Twice.");
    await inspect(page, "edit-phone");
    await send(edit, "Save");
    await expect(postWith(page, "swears. Twice.")).toContainText("edited");
    const actions = await actionsOf(page, "photograph");
    await inspect(page, "actions-phone");
    await actions.getByRole("button", { name: "Retract" }).click();
    await send(actions, "Retract it");
    await expect(page.getByText("Ana has retracted a post.")).toBeVisible();
  });

  await test.step("a whisper is still a whisper after a reload", async () => {
    await box.fill("The spare fuses are in the piano.");
    await form.getByRole("button", { name: "Whisper" }).click();
    await form.getByRole("checkbox", { name: "Barlow" }).check();
    await page.reload();
    await expect(form).toContainText("The GM sees every whisper.");
    await form.scrollIntoViewIfNeeded();
    await inspect(page, "whisper-phone");
    await send(form, "Send the whisper");
    await expect(postWith(page, "piano")).toContainText("Whispered to Barlow");
  });

  await test.step("a quote of it goes into a reply, which the third player never sees", async () => {
    await sit(page, "Bo");
    await (await actionsOf(page, "piano")).getByRole("button", { name: "Quote" }).click();
    const reply = page.getByRole("form", { name: "Your reply to Agnes" });
    await expect(reply.getByRole("textbox")).toBeFocused();
    await page.keyboard.type("I sold the piano.");
    await inspect(page, "reply-phone");
    await send(reply, "Reply");
    await expect(postWith(page, "I sold").locator("blockquote")).toContainText("spare fuses");
    await send(await actionsOf(page, "swears"), "Laughed");
    await expect(postWith(page, "swears")).toContainText("Laughed: Bo");
    await inspect(page, "timeline-phone");
    await sit(page, "Cy");
    expect(await page.content()).not.toContain("piano");
  });

  expect(problems).toEqual([]);
}
