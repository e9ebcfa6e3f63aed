import { readFile } from "node:fs/promises";
import { expect, test, type Locator } from "@playwright/test";
import { openScene } from "@/lib/play/scenes";
import { newGame } from "@/tests/support/game";
import type { TestServices } from "@/tests/support/services";
import { inspect } from "./support/inspect";
import { ANIMATED, open, PHONE, ready } from "./support/people";
import { startPrepared } from "./support/prepared";
import { siteForSpec } from "./support/site";
import { send } from "./support/table";

/** Bo and Cy are in the first scene, and Ana has yet to make a character. */
async function prepare(services: TestServices) {
  const game = await newGame(services, { ruleset: "monsterhearts", title: "Night Classes" });
  await game.bo.move("make-character", { name: "Tobias" });
  await game.cy.move("make-character", { name: "Wren" });
  await game.gm.move("begin-play");
  await game.gm.do(openScene, { title: "The library", body: "The lights go out at ten." });
  await services.db.deleteFrom("outbox").execute();
  return game;
}

const site = siteForSpec(() => startPrepared(prepare));

const press = (within: Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).first().click();

test("[skin.editor] a Skin is written on a phone, exported, imported and played", async ({
  browser,
}) => {
  const { ana, gameId } = site.prepared;
  const device = { ...PHONE, ...ANIMATED, colorScheme: "dark" } as const;
  const { page, problems } = await site.browserOf(browser, ana, device);
  const main = page.getByRole("main");
  const table = `${site.vigil.url}/games/${gameId}`;

  const scripts: Promise<string>[] = [];
  page.on("response", (it) => it.url().endsWith(".js") && scripts.push(it.text().catch(() => "")));
  const hasFetchedEditor = async () =>
    (await Promise.all(scripts)).join().includes("Save the Skin");

  await test.step("the table doesn't load the editor, and its menu leads there", async () => {
    await page.goto(table);
    await ready(page);
    expect(await hasFetchedEditor()).toBe(false);
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("link", { name: "Skins", exact: true }).first().click();
    await main.getByRole("link", { name: "Write a Skin" }).click();
    await main.getByLabel("The Skin’s name").fill("The Lodger");
    expect(await hasFetchedEditor()).toBe(true);
  });

  await test.step("the form keeps its words, and points at what is missing", async () => {
    await main.getByLabel("The move’s name").fill("Thin Walls");
    await main.getByLabel("What sets it off").fill("When you repeat what someone said “alone”.");
    await main.getByLabel("Rolled with").selectOption("dark");
    const strong = main.getByRole("group", { name: "On 10 or more" });
    await press(strong, "Insert {them}");
    await page.keyboard.type(" goes white.");
    await press(strong, "Add an effect");
    await expect(strong.getByLabel("Effect 1").first()).toBeFocused();
    await strong.getByRole("combobox").selectOption("They get a Condition");
    await strong.getByLabel("Which Condition").fill("overheard");
    await main
      .getByRole("region", { name: "Sex Move" })
      .getByLabel("What happens")
      .fill("{you} stays.");
    await main.getByLabel("The script").fill("It was always your house.");
    await main.getByLabel("The way out").fill("Someone knocks.");

    await page.reload();
    await press(main, "Save the Skin");
    const mixed = main.getByRole("group", { name: "On 7 to 9" }).getByLabel("What happens");
    await expect(mixed).toBeFocused();
    await expect(mixed).toHaveAccessibleDescription("This can't be empty.");
    await inspect(page, "editor-phone");
    await mixed.fill("{them} wonders how {you} knows.");
    await press(main, "Save the Skin");
    await expect(main.getByRole("status")).toContainText("The Lodger is saved.");
    await expect(main.getByText("Not saved yet")).toHaveCount(0);
  });

  await test.step("a wrong file changes nothing, and a messy one loads", async () => {
    const downloading = page.waitForEvent("download");
    await main.getByRole("article", { name: "The Lodger" }).getByText("Export").click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe("the-lodger.skin.json");
    const file = await readFile(await download.path(), "utf8");
    expect(JSON.parse(file).moves[0].strong).toEqual({
      text: "{them} goes white.",
      effects: [{ do: "condition", who: "them", name: "overheard" }],
    });

    const pick = (text: string) =>
      main.getByLabel("Import a file").setInputFiles({
        name: "guest.txt",
        mimeType: "text/plain",
        buffer: Buffer.from(`\uFEFF${text.replace(/\n/g, "\r\n")}`, "utf16le"),
      });
    const guest = file.replace("The Lodger", "The Guest");
    await pick(guest.replace('"hot": 1', '"hot": 9'));
    await expect(main.getByRole("alert")).toContainText("Line 6: “stats › hot” can be at most 3.");
    await expect(main.getByRole("article", { name: "The Guest" })).toHaveCount(0);

    await pick(guest.replace(/"(.*?)"/g, "“$1”").replace(/-1/g, "−1"));
    await expect(main.getByRole("article", { name: "The Guest" })).toContainText("cold −1");
    await inspect(page, "import-phone");
    await press(main, "Add it to the table");
    await expect(main.getByText("The Guest is saved.")).toBeVisible();
  });

  await test.step("a character of that Skin rolls its move", async () => {
    await page.goto(table);
    const card = (await open(page, "Turn")).getByRole("article", { name: "The Guest" });
    await press(card, "Play The Guest");
    await card.getByLabel("Name", { exact: true }).fill("Mara");
    await send(card, "Play The Guest");

    await page.goto(table);
    await ready(page);
    // The backstory is the first decision, so the story's box is folded.
    await main.locator("summary", { hasText: /^(Write|Your turn also)/ }).click();
    await press(main, "Make a move");
    const form = page.getByRole("form", { name: "Make a move" });
    await form.getByLabel(/^Thin Walls/).check();
    await form.getByLabel("Tobias").check();
    await send(form, "Roll: Thin Walls, on Tobias");
    await expect(main).toContainText(/Mara.*Thin Walls.*dark \+\d/);
  });
  expect(problems).toEqual([]);
});
