import { describe, expect, test } from "vitest";
import { editPost, hidePost, retractPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { writeReply } from "@/lib/timeline/write-reply";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";
import { button, REMOVED, shown, WORDS } from "./support";

const db = await testDatabase();
const services = testServices(db);

describe("a quote that names no post, of one that is far back", async () => {
  const { gm, ana, bo, cy } = await gameInPlay(services);
  const source = await bo.do(writePost, {
    body: `${WORDS} He *won't* go near l'étang.\n\n井戸のそばの花は一晩で黒くなった。\n\n[spoiler]A heron stands in the reeds all day.[/spoiler]`,
  });
  for (let n = 0; n < 12; n++) await cy.do(writeTalk, { channel: "talk", body: `Chat ${n}.` });
  await gm.do(hidePost, { entryId: source.entryId, isHidden: true });
  const textOf = async (body: string) =>
    (await shown(services, ana, await ana.do(writePost, { body }))).text;

  test.each([
    `[quote=Tobias]${WORDS}[/quote]`,
    `[quote="Bo"]turned black[/quote]`,
    `[quote]\n${WORDS}\n[/quote]`,
    `[quote=Wren]${WORDS}[/quote]`,
    "[quote=Tobias]The marigolds by the well have turned quite black overnight.[/quote]",
    "[quote=Tobias]He won’t go near l’etang[/quote]",
    "[quote]A heron stands in the reeds[/quote]",
    `[quote=Tobias]${WORDS}`,
    `> ${WORDS}`,
    "> The marigolds by the well\r\n> have all turned black…",
    "> Tobias:\n> turned black",
    "> 井戸のそばの花は一晩で黒くなった。",
  ])("is matched: %j", async (quote) => {
    expect(await textOf(`Before.\n\n${quote}\n\nAfter.`)).toBe(`Before.\n\n> ${REMOVED}\n\nAfter.`);
  });

  test.each([
    "> by the well",
    "> Dear Wren,\n> Meet me by the well have no fear, and bring the lamp.\n> Yours, M.",
    "> The marigolds by the well were mother's, and I will not see them dug up for a road.",
    "[quote=Old Tom]Turned black, it did.[/quote]",
  ])("is not a chance likeness: %j", async (quote) => {
    expect(await textOf(quote)).not.toContain(REMOVED);
  });
});

test("a letter that its writer posts again survives the retraction of the first copy", async () => {
  const { ana, bo } = await gameInPlay(services);
  const body = `> ${WORDS}`;
  const first = await ana.do(writePost, { body });
  const copy = await bo.do(writePost, { body });
  const second = await ana.do(writePost, { body });
  await ana.do(retractPost, { entryId: first.entryId });
  expect((await shown(services, ana, second)).body).toBe(body);
  expect((await shown(services, ana, copy)).text).toBe(`> ${REMOVED}`);
});

test("a letter doesn't become a quote of a later post when it is edited", async () => {
  const { gm, ana, bo } = await gameInPlay(services);
  const letter = await ana.do(writePost, { body: `> ${WORDS}` });
  const later = await bo.do(writePost, { body: WORDS });
  await ana.do(editPost, { entryId: letter.entryId, body: `> ${WORDS} Come.` });
  await gm.do(hidePost, { entryId: later.entryId, isHidden: true });
  expect((await shown(services, ana, letter)).text).toBe(`> ${WORDS} Come.`);
});

test("an id from another game or of an unread whisper is treated as one that doesn't exist", async () => {
  const { ana, bo, cy } = await gameInPlay(services);
  const foreign = await (await gameInPlay(services)).bo.do(writePost, { body: WORDS });
  const whisper = await ana.do(writePost, { body: WORDS, whisperTo: [bo.seatId] });
  for (const { entryId } of [foreign, whisper, { entryId: crypto.randomUUID() }]) {
    for (const ref of [entryId, entryId.slice(0, 8)]) {
      const post = await cy.do(writePost, { body: `[quote=Mara #${ref}]A guess.[/quote]` });
      expect((await shown(services, cy, post)).html).toBe(
        '<blockquote><p class="attribution">Mara:</p>\n<p>A guess.</p></blockquote>',
      );
    }
  }
});

test("a quote of a whisper goes only to its readers, however short or reworded", async () => {
  const { ana, bo, cy } = await gameInPlay(services);
  const whisperTo = [bo.seatId];
  const short = await ana.do(writePost, { body: "It's Wren.", whisperTo });
  const long = await ana.do(writePost, { body: WORDS, whisperTo });
  const open = await bo.do(writePost, { body: "Tobias whistles." });
  for (const body of [
    button(short, "Mara", "Wren did it"),
    "[quote=Mara]It's Wren.[/quote]",
    "> It's Wren.",
    "[quote=Mara]Those marigolds by the well have all gone black.[/quote]",
    button(open, "Tobias", WORDS.toUpperCase()),
  ]) {
    for (const refused of [
      await bo.try(writePost, { body }),
      await bo.try(writePost, { body, whisperTo: [cy.seatId] }),
      await bo.try(editPost, { entryId: open.entryId, body }),
      await bo.try(writeTalk, { channel: "huddle", body }),
    ]) {
      expect(refused, body).toMatchObject({ ok: false, message: expect.stringMatching(/whisper/) });
    }
    const reply = await bo.do(writeReply, { entryId: long.entryId, body });
    expect((await shown(services, ana, reply)).body).toBe(body);
  }
  expect(await ana.try(writePost, { body: button(short, "Mara", "It's") })).toMatchObject({
    ok: false,
  });
  expect((await cy.reads()).join()).not.toMatch(/marigolds|It's Wren|did it/i);
});
