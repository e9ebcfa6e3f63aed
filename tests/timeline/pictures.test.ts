import { randomUUID } from "node:crypto";
import { crc32 } from "node:zlib";
import { sql } from "kysely";
import sharp from "sharp";
import { expect, test } from "vitest";
import { publicReader } from "@/lib/game/audience";
import { setPortrait } from "@/lib/play/portraits";
import { saveDraft } from "@/lib/timeline/drafts";
import { addPicture } from "@/lib/timeline/pictures/add";
import { encodePicture } from "@/lib/timeline/pictures/encode";
import { readPicture, readPictureAs } from "@/lib/timeline/pictures/read";
import { hidePost, retractPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay, newGame, type Person } from "../support/game";
import { HOUR, must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);

const plain = (width: number, height: number, background = "red") =>
  sharp({ create: { width, height, channels: 4, background } });
const small = await plain(8, 8).png().toBuffer();
const upload = (who: Person, bytes = small) =>
  addPicture(services, who.caller, new Blob([new Uint8Array(bytes)]).stream(), "post");
const added = async (who: Person) => must(await upload(who)).id;
const sees = async (who: Person, id: string) => Boolean(await readPictureAs(db, who.userId, id));
const markup = (id: string) => `![A map](picture:${id})`;

test("a phone's photo comes out upright, small and without its location", async () => {
  const blueLeft = { input: await plain(1000, 1000, "blue").png().toBuffer(), left: 0, top: 0 };
  const photo = await plain(2000, 1000)
    .composite([blueLeft])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: "Phonecorp" }, IFD3: { GPSLatitude: "51/1 30/1 3230/100" } })
    .jpeg()
    .toBuffer();
  expect(photo.includes("Phonecorp")).toBe(true);

  const { bytes, ...kept } = must(await encodePicture(photo, "post"));
  expect(kept).toEqual({ mediaType: "image/jpeg", width: 800, height: 1600 });
  const { exif, xmp, orientation } = await sharp(bytes).metadata();
  expect([exif, xmp, orientation]).toEqual([undefined, undefined, undefined]);
  const topRight = await sharp(bytes)
    .extract({ left: 790, top: 5, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(topRight[2]).toBeGreaterThan(200);
  expect(must(await encodePicture(photo, "portrait"))).toMatchObject({ width: 384, height: 384 });
});

test("every common kind is read, and only real transparency makes a PNG", async () => {
  const kinds = [
    plain(40, 30).webp(),
    plain(40, 30).gif(),
    plain(40, 30).avif(),
    plain(40, 30).toColourspace("cmyk").jpeg(),
    plain(40, 30).toColourspace("b-w").jpeg(),
    plain(40, 30).toColourspace("rgb16").png(),
  ];
  for (const kind of kinds) {
    const kept = must(await encodePicture(await kind.toBuffer(), "post"));
    expect(kept).toMatchObject({ mediaType: "image/jpeg", width: 40, height: 30 });
  }
  const ghost = await plain(40, 30, "#ff000080").png().toBuffer();
  expect(must(await encodePicture(ghost, "post")).mediaType).toBe("image/png");
});

test("a small file that would be decoded whole into too much memory is refused", async () => {
  const interlaced = () => plain(8, 8).toColourspace("rgb16").png({ progressive: true }).toBuffer();
  expect((await encodePicture(await interlaced(), "post")).ok).toBe(true);
  for (const side of [7000, 5001]) {
    // Only the header is read before the refusal, so only the header need say that it is vast.
    const png = await interlaced();
    for (const at of [16, 20]) png.writeUInt32BE(side, at);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    expect(await encodePicture(png, "post")).toMatchObject({
      code: "too-large",
      message: expect.stringMatching(/too much memory/),
    });
  }
});

test("a bad upload is refused with its cause or its limit, and nothing is kept", async () => {
  const { ana, bo, gameId } = await newGame(services);
  const vast = await plain(8, 8).jpeg().toBuffer();
  const frame = vast.indexOf(Buffer.from([0xff, 0xc0]));
  for (const side of [5, 7]) vast.writeUInt16BE(8000, frame + side);
  const cases: [Buffer<ArrayBuffer>, RegExp][] = [
    [Buffer.from(""), /not a picture/],
    [Buffer.from("Dear diary"), /not a picture/],
    [
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
      /not a picture/,
    ],
    [Buffer.from(small.subarray(0, 50)), /damaged/],
    [Buffer.concat([small, Buffer.alloc(4_000_000)]), /at most 4 MB/],
    [Buffer.from(vast), /at most 50 megapixels/],
  ];
  for (const [bytes, message] of cases) {
    expect(await upload(ana, bytes)).toMatchObject({ message: expect.stringMatching(message) });
  }
  const stranger = { ...ana, caller: { ...ana.caller, userId: bo.userId } };
  expect(await upload(stranger)).toMatchObject({ code: "not-found" });
  expect(
    await db.selectFrom("pictures").select("id").where("gameId", "=", gameId).execute(),
  ).toEqual([]);
});

test("an account keeps 100 MB, and pictures that nothing uses give their room back", async () => {
  const { ana, bo, gameId } = await newGame(services);
  const [posted, drafted] = [await added(ana), await added(ana)];
  await ana.do(writePost, { body: markup(posted) });
  await saveDraft(db, ana.caller, { key: "story", body: markup(drafted) }, services.now());
  const filler = { gameId, userId: ana.userId, mediaType: "image/png", width: 1, height: 1 };
  const bytes = sql<Uint8Array>`convert_to(repeat('x', 4000000), 'utf8')`;
  const fillers = Array.from({ length: 25 }, () => ({
    ...filler,
    bytes,
    id: randomUUID(),
    createdAt: services.now(),
  }));
  await db.insertInto("pictures").values(fillers).execute();

  expect(await upload(ana)).toMatchObject({ message: expect.stringContaining("100 MB") });
  expect(await upload(bo)).toMatchObject({ ok: true });
  services.advance(8 * 24 * HOUR);
  expect(await upload(ana)).toMatchObject({ ok: true });
  expect([await sees(ana, posted), await sees(ana, drafted)]).toEqual([true, true]);
});

test("a picture has the readers of the post that its uploader put it in", async () => {
  const { gm, ana, bo, cy, gameId } = await gameInPlay(services);
  const id = await added(ana);
  const seenBy = async () => [
    ...(await Promise.all([ana, bo, cy].map((who) => sees(who, id)))),
    Boolean(await readPicture(db, publicReader(gameId), id)),
  ];
  expect(await seenBy()).toEqual([true, false, false, false]);
  await ana.do(writePost, { body: markup(id), whisperTo: [bo.seatId] });
  await bo.do(writePost, { body: markup(id) });
  expect(await seenBy()).toEqual([true, true, false, false]);

  const { entryId } = await ana.do(writePost, { body: markup(id) });
  expect(await seenBy()).toEqual([true, true, true, true]);
  expect(await sees((await newGame(services)).ana, id)).toBe(false);
  await gm.do(hidePost, { entryId, isHidden: true });
  expect(await seenBy()).toEqual([true, true, false, false]);
  await gm.do(hidePost, { entryId, isHidden: false });
  await ana.do(retractPost, { entryId });
  expect(await seenBy()).toEqual([true, true, false, false]);
});

test("a player gives their character a portrait and the GM an NPC, and the table sees it", async () => {
  const { gm, ana, bo } = await gameInPlay(services);
  await gm.move("add-npc", { name: "Ilse" });
  const { cast, me } = await ana.seatView();
  const [mara, ilse] = [me.character ?? "", cast.find(({ seat }) => seat === null)?.id ?? ""];
  const [hers, his] = [await added(ana), await added(gm)];
  for (const [who, characterId, pictureId] of [
    [ana, ilse, hers],
    [ana, mara, his],
    [gm, mara, his],
    [bo, mara, null],
  ] as const) {
    expect(await who.try(setPortrait, { characterId, pictureId })).toMatchObject({ ok: false });
  }
  await ana.do(setPortrait, { characterId: mara, pictureId: hers });
  await gm.do(setPortrait, { characterId: ilse, pictureId: his });
  expect((await bo.seatView()).portraits).toMatchObject({ [mara]: hers, [ilse]: his });
  expect(await sees(bo, hers)).toBe(true);
  await gm.do(setPortrait, { characterId: mara, pictureId: null });
  expect(await sees(bo, hers)).toBe(false);
});
