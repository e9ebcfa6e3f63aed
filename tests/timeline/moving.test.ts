import { describe, expect, test } from "vitest";
import { scenesFor } from "@/components/timeline/post-menu-data";
import { omitFromBook } from "@/lib/book/edit";
import { tableEdition } from "@/lib/book/edition";
import { readOutline, sectionOf } from "@/lib/book/outline";
import { selectStory } from "@/lib/book/rows";
import { closeScene, openScene } from "@/lib/play/scenes";
import { playXCard } from "@/lib/safety/x-card";
import { movePost } from "@/lib/timeline/move-post";
import { writePost } from "@/lib/timeline/write-post";
import { writeReply } from "@/lib/timeline/write-reply";
import { writeTalk } from "@/lib/timeline/write-talk";
import { readLines } from "../book/support";
import { testDatabase } from "../support/database";
import { gameInMourning, gameInPlay, type Person } from "../support/game";
import { HOUR, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);

/** Ana meant her post for the roof, and it went to the cellar. */
async function misfiled(whisper = false) {
  const game = await gameInPlay(services);
  const { sceneId: roof } = await game.gm.do(openScene, { title: "The roof" });
  const whisperTo = whisper ? [game.bo.seatId] : undefined;
  const post = { body: "A weathervane.", sceneId: game.sceneId, whisperTo };
  const { entryId } = await game.ana.do(writePost, post);
  return { ...game, cellar: game.sceneId, entryId, move: { entryId, sceneId: roof } };
}

/** The scene that a post is shown in, and those that its menu offers. */
async function seenBy(who: Person, entryId: string) {
  const { timeline, scenes } = await who.page();
  const block = timeline.blocks.find(({ id }) => id === entryId);
  const entry = block?.entries[0];
  const offered = entry?.post && scenesFor(await who.seatView(), entry, entry.post, scenes);
  return block && { scene: block.sceneTitle, offered: offered?.map(({ title }) => title) };
}

const spotlightsOf = async (who: Person) =>
  (await who.seatView()).turns.flatMap((turn) => (turn.seatId === who.seatId ? turn.sceneId : []));

test("a post moves with its replies, once, and answers the spotlight there", async () => {
  const { ana, bo, entryId, move, table } = await misfiled();
  const reply = await bo.do(writeReply, { entryId, body: "It creaks." });
  expect(await seenBy(ana, entryId)).toEqual({ scene: "The cellar", offered: ["The roof"] });
  expect(await seenBy(bo, entryId)).toEqual({ scene: "The cellar", offered: undefined });
  expect(await spotlightsOf(ana)).toEqual([move.sceneId]);

  for (const key of ["one", "one", "two"]) {
    expect(await ana.try(movePost, move, key)).toMatchObject({ ok: true });
  }
  expect(await seenBy(ana, entryId)).toEqual({ scene: "The roof", offered: ["The cellar"] });
  expect(await spotlightsOf(ana)).toEqual([]);
  expect(await spotlightsOf(bo)).toEqual([move.sceneId]);
  const edition = tableEdition(db, await table());
  const outline = await readOutline(edition);
  const rows = await selectStory(edition).where("id", "in", [entryId, reply.entryId]).execute();
  expect(rows.map((row) => sectionOf(outline, row)?.heading.title)).toEqual([
    "The roof",
    "The roof",
  ]);
});

test("a moved whisper keeps its readers, and nobody else sees anything change", async () => {
  const { ana, bo, cy, entryId, move } = await misfiled(true);
  const before = await cy.seatView();
  await ana.do(movePost, move);
  expect(await seenBy(bo, entryId)).toMatchObject({ scene: "The roof" });
  expect(await seenBy(cy, entryId)).toBeUndefined();
  expect(await cy.seatView()).toEqual(before);
  expect(await cy.try(movePost, move)).toMatchObject({ code: "not-found" });
});

test("the GM can move it too, to a scene that has just closed but not to an old one", async () => {
  const { gm, bo, entryId, move, cellar } = await misfiled();
  await gm.do(closeScene, { sceneId: move.sceneId });
  expect(await bo.try(movePost, move)).toMatchObject({ code: "forbidden" });
  await gm.do(movePost, move);
  await gm.do(movePost, { entryId, sceneId: cellar });
  services.advance(73 * HOUR);
  expect(await seenBy(gm, entryId)).toEqual({ scene: "The cellar", offered: undefined });
  expect(await gm.try(movePost, move)).toMatchObject({
    message: expect.stringContaining("3 days"),
  });
});

describe("a post stays where it is", () => {
  const refusal = async (who: Person, entryId: string, sceneId: string) => {
    const result = await who.try(movePost, { entryId, sceneId });
    return result.ok ? "moved" : result.message;
  };

  test.each(["from", "to"])("if the scene that it would move %s is paused", async (end) => {
    const { ana, bo, entryId, move, cellar } = await misfiled();
    await bo.do(playXCard, { sceneId: end === "to" ? move.sceneId : cellar });
    expect(await refusal(ana, entryId, move.sceneId)).toContain("paused by the X-card");
    expect(await seenBy(ana, entryId)).toEqual({ scene: "The cellar", offered: undefined });
  });

  test("if it is in a thread, a reply or table talk, or the scene is another game's", async () => {
    const { gm, ana, threadId, sceneId: cellar } = await gameInMourning(services);
    const { sceneId } = await gm.do(openScene, { title: "The roof" });
    const body = "Words.";
    const inThread = await ana.do(writePost, { body, threadId });
    const { entryId } = await ana.do(writePost, { body, sceneId: cellar });
    const reply = await ana.do(writeReply, { entryId, body });
    const talk = await ana.do(writeTalk, { channel: "talk", body });
    expect(await refusal(ana, inThread.entryId, sceneId)).toContain("stays with its thread");
    expect(await refusal(ana, reply.entryId, sceneId)).toContain("stays with its post");
    expect(await refusal(ana, talk.entryId, sceneId)).toContain("Only the story");
    const other = await gameInPlay(services);
    expect(await refusal(ana, entryId, other.sceneId)).toContain("can't go there");
  });
});

test("a post that leaves a scene which is out of the book stays out, with its replies", async () => {
  const { gm, ana, bo, cellar, entryId, move, table } = await misfiled();
  await bo.do(writeReply, { entryId, body: "It creaks." });
  const printed = async () => (await readLines(tableEdition(db, await table()))).join();
  await gm.do(omitFromBook, { subject: cellar, omitted: true });
  await ana.do(movePost, move);
  expect(await printed()).not.toMatch(/weathervane|creaks/);
  await gm.do(omitFromBook, { subject: entryId, omitted: false });
  expect(await printed()).toContain("weathervane");
});
