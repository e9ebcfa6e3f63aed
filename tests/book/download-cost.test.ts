import { sql } from "kysely";
import sharp from "sharp";
import { expect, test } from "vitest";
import { bridgeInBook, omitFromBook, retitleInBook } from "@/lib/book/edit";
import { tableEdition } from "@/lib/book/edition";
import { downloadBook } from "@/lib/book/export/download";
import { downloadForVisitor } from "@/lib/book/export/for-visitor";
import { zip } from "@/lib/book/export/zip";
import { setPortrait } from "@/lib/play/portraits";
import { renameSelf, retitleGame } from "@/lib/seats/rename";
import { editPost, hidePost, retractPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { HOUR, testServices } from "../support/services";
import { addPicture, download, unzip } from "./support";

const db = await testDatabase();
const services = testServices(db);

async function story() {
  const game = await gameInPlay(services);
  const edition = async () => tableEdition(db, await game.table());
  async function get(held?: string) {
    const response = await downloadBook(services, await edition(), "story.html", held);
    const { status, headers } = response;
    return { status, tag: headers.get("ETag")!, text: await response.text() };
  }
  return { ...game, edition, get };
}

test("an unchanged book is not read again, and not sent again to whoever holds it", async () => {
  const { ana, bo, gm, get, edition } = await story();
  await ana.do(writePost, { body: "The door gives." });
  const first = await get();
  await bo.do(writePost, { body: "Psst.", whisperTo: [gm.seatId] });
  expect(await get(first.tag)).toEqual({ status: 304, tag: first.tag, text: "" });

  const withoutDatabase = { ...(await edition()), db: null };
  expect((await download(services, withoutDatabase, "story.html")).toString()).toBe(first.text);
  expect(first.text).toContain("The door gives.");
});

test("every change to the book shows in the next download", async () => {
  const { ana, bo, gm, sceneId, get } = await story();
  const write = async (body: string) => (await ana.do(writePost, { body })).entryId;
  const [edited, retracted, hidden, omitted] = [
    await write("One."),
    await write("Two."),
    await write("Three."),
    await write("Four."),
  ];
  const { character } = (await ana.seatView()).me;
  const changes = {
    post: () => bo.do(writePost, { body: "Five." }),
    edit: () => ana.do(editPost, { entryId: edited, body: "Once." }),
    retract: () => ana.do(retractPost, { entryId: retracted }),
    hide: () => gm.do(hidePost, { entryId: hidden, isHidden: true }),
    omit: () => gm.do(omitFromBook, { subject: omitted, omitted: true }),
    bridge: () => gm.do(bridgeInBook, { subject: edited, body: "Later." }),
    chapter: () => gm.do(retitleInBook, { sceneId, title: "Dusk", chapter: "Out" }),
    title: () => gm.do(retitleGame, { title: "Another" }),
    name: () => bo.do(renameSelf, { name: "Bodil" }),
    history: () => ana.move("edit-character", { name: "Mara" }, "Once a locksmith."),
    portrait: async () =>
      ana.do(setPortrait, { characterId: character, pictureId: await addPicture(services, ana) }),
  };
  let last = await get();
  for (const [name, change] of Object.entries(changes)) {
    await change();
    const next = await get(last.tag);
    expect([name, next.status, next.text === last.text]).toEqual([name, 200, false]);
    last = next;
  }
});

test("words that are taken back leave the download while an older instance runs too", async () => {
  const { ana, gm, gameId, get } = await story();
  const write = async (body: string) => (await ana.do(writePost, { body })).entryId;
  const posts = { One: await write("One."), Two: await write("Two.") };
  async function onOlderInstance(change: () => Promise<unknown>) {
    services.advance(1000);
    await change();
    await sql`update games set pulses = pulses - 'table' where id = ${gameId}`.execute(db);
  }

  await onOlderInstance(() => write("Three."));
  expect((await get()).text).toContain("One.");
  await onOlderInstance(() => ana.do(retractPost, { entryId: posts.One }));
  expect((await get()).text).not.toContain("One.");

  await write("Four.");
  expect((await get()).text).toContain("Two.");
  await onOlderInstance(() => gm.do(omitFromBook, { subject: posts.Two, omitted: true }));
  await write("Five.");
  expect((await get()).text).not.toContain("Two.");
});

test("an EPUB holds pictures as they are kept", async () => {
  const { ana, edition } = await story();
  const id = await addPicture(services, ana);
  const create = { width: 9, height: 9, channels: 4, background: "#ff000080" } as const;
  const bytes = await sharp({ create }).png().toBuffer();
  const asPng = { bytes, mediaType: "image/png" };
  await db.updateTable("pictures").set(asPng).where("id", "=", id).execute();
  await ana.do(writePost, { body: `![A ghost](picture:${id})` });
  const epub = await download(services, await edition(), "story.epub");
  expect(epub.includes(bytes)).toBe(true);
  expect(String(unzip(epub).get("book/package.opf"))).toContain(
    `href="picture-${id}.png" media-type="image/png"`,
  );
});

test("a zip asks for no more pictures than its reader has room for", async () => {
  let asked = 0;
  async function* files() {
    while (asked < 100) {
      yield { path: `${asked++}.jpg`, content: Buffer.alloc(200_000), isStored: true };
    }
  }
  const chunks = zip(files(), new Date());
  await chunks.next();
  for (let turn = 0; turn < 200; turn++) await new Promise(setImmediate);
  expect(asked).toBeLessThan(5);
  let size = 0;
  for await (const chunk of chunks) size += chunk.length;
  expect([asked, size > 99 * 200_000]).toEqual([100, true]);
});

test("a visitor gets 30 downloads in ten minutes, and doesn't use up anyone else's", async () => {
  const edition = await (await story()).edition();
  let claimed = 0;
  async function statusFor(address: string) {
    const headers = new Headers({ "x-forwarded-for": `made-up-${claimed++}, ${address}` });
    const response = await downloadForVisitor(services, edition, "story.md", headers);
    await response.text();
    return response.status;
  }
  for (let n = 0; n < 30; n++) expect(await statusFor("192.0.2.1")).toBe(200);
  expect([await statusFor("192.0.2.1"), await statusFor("192.0.2.2")]).toEqual([429, 200]);
  services.advance(HOUR / 6);
  expect(await statusFor("192.0.2.1")).toBe(200);
});
