import { expect, test } from "vitest";
import { MAX_SCENE_NOTE, pinSceneNote } from "@/lib/commands/pin-note";
import { closeScene } from "@/lib/commands/scenes";
import { writePost, writeTalk } from "@/lib/commands/write-post";
import { phraseText } from "@/lib/engine/phrase";
import { readBearings } from "@/lib/timeline/bearings";
import { readTimeline } from "@/lib/timeline/page";
import { markRead } from "@/lib/timeline/unread";
import { testDatabase } from "../support/database";
import { gameInPlay, type Person } from "../support/game";
import { HOUR, testWorld } from "../support/world";

const db = await testDatabase();
const world = testWorld(db);

const bearingsOf = async (who: Person) =>
  readBearings(db, await who.reader(), await who.sight(), world.now());

async function readAll(who: Person) {
  const { blocks } = await readTimeline(db, await who.reader(), "story");
  const ids = blocks.flatMap(({ entries }) => entries.map(({ id }) => id));
  await markRead(db, await who.reader(), ids);
}

test("the GM pins, changes and takes down a note, which goes when its scene ends", async () => {
  const { gm, ana, sceneId } = await gameInPlay(world);
  expect(await ana.try(pinSceneNote, { sceneId, note: "Mine." })).toMatchObject({
    code: "forbidden",
  });
  await gm.do(pinSceneNote, { sceneId, note: "Trapped." });
  await gm.do(pinSceneNote, { sceneId, note: "*Still* trapped." });
  expect((await bearingsOf(ana)).notes).toMatchObject([{ html: "<p><em>Still</em> trapped.</p>" }]);
  const long = { sceneId, note: "x".repeat(MAX_SCENE_NOTE + 1) };
  expect(await gm.try(pinSceneNote, long)).toMatchObject({
    message: expect.stringContaining("2,000"),
  });
  await gm.do(pinSceneNote, { sceneId, note: "" });
  expect((await bearingsOf(ana)).notes).toEqual([]);

  await gm.do(pinSceneNote, { sceneId, note: "Trapped." });
  await gm.do(closeScene, { sceneId });
  expect((await bearingsOf(ana)).notes).toEqual([]);
  expect(await gm.try(pinSceneNote, { sceneId, note: "Late." })).toMatchObject({ code: "refused" });
});

test("someone back after days is told what befell their own character, until they read on", async () => {
  const { gm, ana, bo } = await gameInPlay(world);
  await ana.move("ask-to-leave");
  await Promise.all([readAll(ana), readAll(bo)]);
  const since = world.now();
  const { entryId } = await gm.do(writePost, { body: "The door gives." });
  await gm.move("write-out");
  world.advance(24 * HOUR);
  expect((await bearingsOf(ana)).absence).toBeNull();

  world.advance(48 * HOUR);
  const { absence } = await bearingsOf(ana);
  const { names } = await ana.sight();
  expect(absence).toMatchObject({ since, firstId: entryId });
  expect(absence?.happenings.map(({ says }) => phraseText(says, names))).toEqual([
    expect.stringContaining("Mara"),
  ]);
  expect((await bearingsOf(bo)).absence).toMatchObject({ happenings: [] });
  await readAll(ana);
  expect((await bearingsOf(ana)).absence).toBeNull();
});

test("a quiet table, talk and other people's whispers make no absence", async () => {
  const { ana, bo, cy } = await gameInPlay(world);
  await Promise.all([readAll(bo), readAll(cy)]);
  await ana.do(writePost, { body: "Psst.", whisperTo: [bo.seatId] });
  await ana.do(writeTalk, { channel: "talk", body: "Anyone?" });
  world.advance(200 * HOUR);
  expect((await bearingsOf(cy)).absence).toBeNull();
  expect((await bearingsOf(bo)).absence).toMatchObject({ posts: 1 });
});
