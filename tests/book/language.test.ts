import { expect, test } from "vitest";
import { tableEdition } from "@/lib/book/edition";
import { languagesWith, setLanguage } from "@/lib/book/language";
import { retitleGame } from "@/lib/seats/rename";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";
import { download, unzip } from "./support";

const db = await testDatabase();
const services = testServices(db);

async function booksOf(game: Awaited<ReturnType<typeof gameInPlay>>) {
  const edition = tableEdition(db, await game.table());
  const files = unzip(await download(services, edition, "story.epub"));
  const pages = [...files].filter(([name]) => name.startsWith("book/text-"));
  return {
    opf: String(files.get("book/package.opf")),
    text: pages.map(([, page]) => String(page)).join(""),
    html: String(await download(services, edition, "story.html")),
  };
}

test("a book is in English until the GM says otherwise", async () => {
  const { opf, html } = await booksOf(await gameInPlay(services));
  expect(opf).toContain("<dc:language>en</dc:language>");
  expect(opf).toContain("<spine>");
  expect(html).toContain('<html lang="en">');
});

test("a Hebrew book says so, and reads from the right", async () => {
  const game = await gameInPlay(services);
  await game.gm.do(setLanguage, { language: "HE" });
  await game.gm.do(retitleGame, { title: "שפל!" });
  await game.ana.do(writePost, { body: "מי שם? אף אחד!\n\n[spoiler]סוד[/spoiler]" });
  const { opf, text, html } = await booksOf(game);
  expect(opf).toContain("<dc:language>he</dc:language>");
  expect(opf).toContain('<spine page-progression-direction="rtl">');
  expect(text).toContain('lang="he" xml:lang="he"');
  expect(text).toContain('<p dir="rtl">מי שם? אף אחד!</p>');
  expect(text).toContain('<details class="fold" open="open" dir="rtl"><summary>');
  expect(html).toContain('<html lang="he">');
  expect(html).toContain('<h1 dir="rtl">שפל!</h1>');
});

test.each(["", "Hebrew", "qqq", 'en"><b', "en_GB"])("%j is refused", async (language) => {
  const { gm } = await gameInPlay(services);
  expect(await gm.try(setLanguage, { language })).toMatchObject({
    code: "invalid",
    message: expect.stringContaining("such as he or pt-BR"),
  });
});

test("the form offers a game's own language, however rare", () => {
  expect(languagesWith("fo")).toContainEqual({ tag: "fo", name: "Faroese" });
});
