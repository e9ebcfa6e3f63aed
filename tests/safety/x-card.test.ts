import { expect, test } from "vitest";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { processDeadlines } from "@/lib/pace/process-deadlines";
import { closeBook } from "@/lib/play/ending";
import { makeMove } from "@/lib/play/make-move";
import { closeScene, openScene } from "@/lib/play/scenes";
import {
  addBoundary,
  MAX_BOUNDARIES,
  readBoundaries,
  removeBoundary,
} from "@/lib/safety/boundaries";
import { playXCard, resumePlay } from "@/lib/safety/x-card";
import { writePost } from "@/lib/timeline/write-post";
import { writeReply } from "@/lib/timeline/write-reply";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { gameInPlay, newGame, person, type Person } from "../support/game";
import { HOUR, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const PAUSED = { ok: false, message: expect.stringContaining("is paused by the X-card") };

async function mailTo(who: Person) {
  await drainOutbox(services);
  const mail = db.selectFrom("shownMail").select(["subject", "text"]).orderBy("seq");
  return mail.where("recipient", "=", who.email).execute();
}

const cardsSeenBy = async (who: Person) =>
  (await who.reads()).filter((line) => line.includes("X-card"));

test("a spectator's X-card pauses the scene, tells the table, and mails the GM once", async () => {
  const { gm, ana, join, waitsFor } = await gameInPlay(services);
  await db.deleteFrom("outbox").execute();
  const dee = await join("Dee", "spectator");
  await Promise.all([dee.do(playXCard, {}), ana.do(playXCard, {})]);
  expect(await cardsSeenBy(ana)).toEqual([
    "Someone has played the X-card. Play is paused in “The cellar”.",
  ]);
  expect((await mailTo(gm)).filter(({ subject }) => subject.includes("X-card"))).toMatchObject([
    { subject: "The Long Night: someone has played the X-card" },
  ]);
  expect(await waitsFor()).toContain("Gil: see to the X-card in “The cellar”");
});

test("the clocks stand still until the GM, and only the GM, resumes", async () => {
  const { gm, ana, gameId, sceneId, table, waitsFor } = await gameInPlay(services, {
    turnHours: 48,
  });
  const spotlight = async () =>
    (await table()).turns.find(({ seatId, kind }) => seatId === ana.seatId && kind === "spotlight");
  services.advance(8 * HOUR);
  await ana.do(playXCard, { sceneId });
  services.advance(100 * HOUR);
  await processDeadlines(services, gameId);
  expect(await spotlight()).toMatchObject({ dueAt: null });
  expect(await ana.try(resumePlay, { sceneId })).toMatchObject({ code: "forbidden" });

  await gm.do(resumePlay, { sceneId });
  expect((await spotlight())?.dueAt).toEqual(new Date(services.now().getTime() + 40 * HOUR));
  expect((await waitsFor()).join()).not.toContain("X-card");
  expect((await ana.reads()).at(-1)).toBe("Gil resumes play in “The cellar”.");
  expect(await gm.try(resumePlay, { sceneId })).toMatchObject({ code: "refused" });
});

test("posts, replies and moves wait out a pause; talk and whispers go through", async () => {
  const { gm, ana, bo, sceneId, table } = await gameInPlay(services);
  const { entryId } = await bo.do(writePost, { body: "Something moves." });
  await gm.move("call-challenges");
  await bo.do(playXCard, {});
  const before = await table();
  const answer = (await ana.seatView()).offers.find(({ turnId }) => turnId)?.example;

  expect(await ana.try(writePost, { body: "I go on." }, "kept")).toMatchObject(PAUSED);
  expect(await gm.try(writePost, { body: "So do I." })).toMatchObject(PAUSED);
  expect(await ana.try(writeReply, { entryId, body: "Where?" })).toMatchObject(PAUSED);
  expect(await ana.try(makeMove, { move: answer })).toMatchObject(PAUSED);
  expect(await gm.try(makeMove, { move: await gm.offered("call-challenges") })).toMatchObject(
    PAUSED,
  );
  expect((await table()).state).toEqual(before.state);
  expect(await ana.reads()).not.toContain("I go on.");

  await ana.do(writeTalk, { channel: "talk", body: "Shall we skip it?" });
  await ana.do(writePost, { body: "A word?", whisperTo: [gm.seatId] });
  await gm.do(resumePlay, { sceneId });
  expect(await ana.try(writePost, { body: "I go on." }, "kept")).toMatchObject({ ok: true });
  await ana.do(makeMove, { move: answer });
});

test("a card on one scene leaves the others running, and one on none pauses them all", async () => {
  const { gm, ana, cy, sceneId } = await gameInPlay(services);
  await gm.do(openScene, { title: "The roof", cast: [cy.seatId] });
  await ana.do(playXCard, { sceneId });
  await cy.do(writePost, { body: "The wind drops." });
  expect(await cy.try(writePost, { sceneId, body: "Below." })).toMatchObject(PAUSED);
  await ana.do(playXCard, {});
  expect((await cy.seatView()).scenes.map(({ isPaused }) => isPaused)).toEqual([true, true]);
});

test("ending a paused scene ends the wait, and a card for that scene still stops play", async () => {
  const { gm, ana, sceneId, waitsFor } = await gameInPlay(services);
  await ana.do(playXCard, { sceneId });
  await gm.do(openScene, { title: "Morning", body: "Later.", closes: [sceneId] });
  expect((await waitsFor()).join()).not.toContain("X-card");
  await ana.do(playXCard, { sceneId });
  expect((await ana.seatView()).scenes).toMatchObject([{ title: "Morning", isPaused: true }]);
});

test("a book that is closed during a pause waits for nobody", async () => {
  const { gm, ana, waitsFor } = await gameInPlay(services);
  await gm.move("end-story");
  await ana.do(playXCard, {});
  expect(await waitsFor()).toContain("Gil: see to the X-card in “Epilogue”");
  await gm.do(closeBook, {});
  expect(await waitsFor()).toEqual([]);
});

test("with nothing to pause the card is still heard, and its limit never stops a pause", async () => {
  const { gm, ana, sceneId } = await gameInPlay(services);
  await gm.do(closeScene, { sceneId });
  for (const topic of ["", "rats", "lice"]) await ana.do(playXCard, { topic });
  expect(await ana.try(playXCard, {})).toMatchObject({ code: "rate-limited" });
  expect(await cardsSeenBy(gm)).toContain("Someone has played the X-card on “rats”.");
  await gm.do(openScene, { title: "Morning" });
  await ana.do(playXCard, {});
  expect((await ana.seatView()).scenes).toMatchObject([{ isPaused: true }]);
});

test("only someone at the table can play the card or add a line", async () => {
  const [here, elsewhere] = [await newGame(services), await newGame(services)];
  const stranger = person(services, { ...here.ana.caller, userId: elsewhere.ana.userId }, "");
  expect(await stranger.try(playXCard, {})).toMatchObject({ code: "not-found" });
  expect(await stranger.try(addBoundary, { kind: "line", topic: "Rats" })).toMatchObject({
    code: "not-found",
  });
});

test("lines and veils are listed by topic, once each, and a line outranks a veil", async () => {
  const { ana, bo } = await newGame(services);
  await ana.do(addBoundary, { kind: "veil", topic: "Torture" });
  await ana.do(addBoundary, { kind: "veil", topic: "drowning" });
  await bo.do(addBoundary, { kind: "line", topic: " torture " });
  await bo.do(addBoundary, { kind: "veil", topic: "TORTURE" });
  expect(await readBoundaries(db, await ana.reader())).toMatchObject([
    { kind: "veil", topic: "drowning" },
    { kind: "line", topic: "Torture" },
  ]);
  expect(await ana.try(addBoundary, { kind: "line", topic: " " })).toMatchObject({
    message: "The topic can't be empty.",
  });
});

test("in play the table hears of a new line, and of the GM taking one off", async () => {
  const { gm, ana, bo } = await gameInPlay(services);
  await ana.do(addBoundary, { kind: "line", topic: "Rats" });
  expect((await bo.reads()).at(-1)).toBe("Someone has added a line: “Rats”.");
  expect((await mailTo(gm)).map(({ text }) => text).join()).toContain("added a line: “Rats”");
  const boundaryId = (await readBoundaries(db, await gm.reader()))[0]!.id;
  expect(await ana.try(removeBoundary, { boundaryId })).toMatchObject({ code: "forbidden" });
  const otherGm = (await newGame(services)).gm;
  expect(await otherGm.try(removeBoundary, { boundaryId })).toMatchObject({ code: "refused" });
  await gm.do(removeBoundary, { boundaryId });
  expect((await bo.reads()).at(-1)).toBe("Gil takes the line “Rats” off the list.");
  expect(await readBoundaries(db, await bo.reader())).toEqual([]);
});

test("the list has a limit, which its refusal names", async () => {
  const { ana, gameId } = await newGame(services);
  const rows = Array.from({ length: MAX_BOUNDARIES }, (_, at) => {
    return { id: crypto.randomUUID(), gameId, kind: "veil" as const, topic: `Topic ${at}` };
  });
  await db.insertInto("boundaries").values(rows).execute();
  expect(await ana.try(addBoundary, { kind: "line", topic: "One more" })).toMatchObject({
    message: expect.stringContaining("100 lines and veils"),
  });
  await ana.do(addBoundary, { kind: "line", topic: "Topic 7" });
});
