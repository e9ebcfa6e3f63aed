import { expect, test } from "vitest";
import { bridgeInBook, moveInBook, omitFromBook, retitleInBook } from "@/lib/book/edit";
import { tableEdition } from "@/lib/book/edition";
import { readEditorView } from "@/lib/book/editor-view";
import { openScene } from "@/lib/play/scenes";
import { writePost } from "@/lib/timeline/write-post";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";
import { everyFormat, readLines } from "./support";

const db = await testDatabase();
const services = testServices(db);

async function threeScenes() {
  const game = await gameInPlay(services);
  const roof = await game.gm.do(openScene, { title: "The roof", chapter: "Up", body: "Wind." });
  const { entryId } = await game.ana.do(writePost, { body: "Mara sneezes." });
  const sky = await game.gm.do(openScene, { title: "The sky", body: "Stars." });
  const read = async () => (await readLines(tableEdition(db, await game.table()))).join(" / ");
  return { ...game, cellar: game.sceneId, roof: roof.sceneId, sky: sky.sceneId, entryId, read };
}

test("the GM retitles and reorders, and the log and the timeline stay as they were", async () => {
  const { gm, ana, cellar, roof, sky, read, table } = await threeScenes();
  const before = { timeline: await ana.reads(), events: (await table()).game.lastEvent };
  await gm.do(retitleInBook, { sceneId: cellar, title: "Below", chapter: "Down" });
  await gm.do(moveInBook, { sceneId: sky, to: "earlier" });
  await gm.do(retitleInBook, { sceneId: roof, title: "", chapter: "" });
  expect(await read()).toBe(
    "# 1 Down / ## Below / The lamp gutters. / # 2 Up / ## The sky / Stars. / Wind. / Mara sneezes.",
  );
  expect({ timeline: await ana.reads(), events: (await table()).game.lastEvent }).toEqual(before);
});

test("an omitted scene leaves its chapter and its bridge, and can be put back", async () => {
  const { gm, roof, read } = await threeScenes();
  const whole = await read();
  await gm.do(omitFromBook, { subject: roof, omitted: true });
  expect(await read()).toBe("## The cellar / The lamp gutters. / # 1 Up / ## The sky / Stars.");
  await gm.do(bridgeInBook, { subject: roof, body: "They climb." });
  expect(await read()).toContain("# 1 Up / They climb. / ## The sky");
  await gm.do(bridgeInBook, { subject: roof, body: "" });
  await gm.do(omitFromBook, { subject: roof, omitted: false });
  expect(await read()).toBe(whole);
});

test("an omitted passage is in no format, but the GM's editor still has it", async () => {
  const { gm, roof, entryId, table } = await threeScenes();
  await gm.do(omitFromBook, { subject: entryId, omitted: true });
  await gm.do(bridgeInBook, { subject: entryId, body: "An hour passes." });
  for (const [format, text] of await everyFormat(services, tableEdition(db, await table(), true))) {
    expect(text, format).toContain("An hour passes.");
    expect(text, format).not.toContain("sneezes");
  }
  const { open } = await readEditorView(db, await table(), roof);
  expect(open?.passages.at(-1)).toMatchObject({
    html: "<p>Mara sneezes.</p>",
    edit: { isOmitted: true, bridge: "An hour passes." },
  });
});

test("only the GM edits, and only what is in this book", async () => {
  const { gm, ana, cellar } = await threeScenes();
  const other = await gameInPlay(services);
  const talk = await ana.do(writeTalk, { channel: "huddle", body: "Hush." });
  expect(await ana.try(omitFromBook, { subject: cellar, omitted: true })).toMatchObject({
    message: "Only the GM can leave things out of the book.",
  });
  for (const subject of [other.sceneId, talk.entryId]) {
    expect(await gm.try(bridgeInBook, { subject, body: "No." })).toMatchObject({
      code: "not-found",
    });
  }
  expect(await gm.try(moveInBook, { sceneId: cellar, to: "earlier" })).toMatchObject({
    message: "That scene can't go any earlier.",
  });
});
