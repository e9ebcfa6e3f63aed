import { expect, test } from "vitest";
import { bridgeInBook, omitFromBook } from "@/lib/book/edit";
import { tableEdition } from "@/lib/book/edition";
import { readEditorView } from "@/lib/book/editor-view";
import { takeBack } from "@/lib/play/take-back";
import { hidePost, retractPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";
import { readLines } from "./support";

const db = await testDatabase();
const services = testServices(db);

async function bridgedPost() {
  const game = await gameInPlay(services);
  const { entryId } = await game.ana.do(writePost, { body: "Mara sneezes." });
  await game.gm.do(bridgeInBook, { subject: entryId, body: "Hours *pass*." });
  const editor = async () => readEditorView(db, await game.table(), game.sceneId);
  const book = async () => (await readLines(tableEdition(db, await game.table()))).join(" / ");
  return { ...game, entryId, editor, book };
}

test.each(["retracted", "hidden"])(
  "the text before a %s post can be changed and removed",
  async (how) => {
    const { gm, ana, entryId, editor, book } = await bridgedPost();
    expect((await editor()).open?.alone).toEqual([]);
    if (how === "hidden") await gm.do(hidePost, { entryId, isHidden: true });
    else await ana.do(retractPost, { entryId });
    expect((await editor()).open?.alone).toEqual([{ subject: entryId, bridge: "Hours *pass*." }]);

    await gm.do(bridgeInBook, { subject: entryId, body: "Days go by." });
    expect(await book()).toContain("Days go by.");
    await gm.do(bridgeInBook, { subject: entryId, body: "" });
    expect(await book()).not.toContain("Days go by.");
    expect(await editor()).toMatchObject({ stranded: [], open: { alone: [] } });
  },
);

test("the text in an omitted scene can be changed", async () => {
  const { gm, sceneId, entryId, editor } = await bridgedPost();
  await gm.do(omitFromBook, { subject: sceneId, omitted: true });
  await gm.do(bridgeInBook, { subject: entryId, body: "Days go by." });
  const edits = (await editor()).open?.passages.map(({ edit }) => edit?.bridge);
  expect(edits).toContain("Days go by.");
});

test("the text before a move that is taken back is listed, and can be changed and removed", async () => {
  const { gm, ana, editor } = await bridgedPost();
  await ana.move("ask-to-leave");
  await gm.move("write-out");
  const subject = (await editor()).open!.passages.findLast(({ kind }) => kind === "gloss")!.id;
  await gm.do(bridgeInBook, { subject, body: "A bell." });
  expect((await editor()).stranded).toEqual([]);

  await gm.do(takeBack, {});
  expect((await editor()).stranded).toEqual([{ subject, bridge: "A bell." }]);
  await gm.do(bridgeInBook, { subject, body: "Two bells." });
  expect((await editor()).stranded).toEqual([{ subject, bridge: "Two bells." }]);
  await gm.do(bridgeInBook, { subject, body: "" });
  expect((await editor()).stranded).toEqual([]);
});
