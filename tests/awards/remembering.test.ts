import { expect, test } from "vitest";
import { myTurns } from "@/components/table/my-turns";
import { claimAward, objectToClaim } from "@/lib/awards/claim";
import { awardUnasked, judgeClaims, withdrawAward } from "@/lib/awards/judge";
import { readClaimQueue } from "@/lib/awards/queue";
import { writeRemembrance } from "@/lib/awards/remember";
import { answerTurn } from "@/lib/play/answer-turn";
import { takeBack } from "@/lib/play/take-back";
import { sentencesAround, sentencesOf } from "@/lib/prose/sentences";
import { retireSeat } from "@/lib/seats/manage";
import { writePost } from "@/lib/timeline/write-post";
import { writeReply } from "@/lib/timeline/write-reply";
import { testDatabase } from "../support/database";
import { gameInMourning, gameInPlay, type Person } from "../support/game";
import { testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const JUDGING = "Gil: judge the claims for Memory points";
const WHOLE = ["Dr. Okafor kept bees.", '"Run!" she said.', "« Pourquoi ? » dit-elle."];

const queueOf = async (gm: Person) => readClaimQueue(db, await gm.reader());

async function approveAll(gm: Person) {
  const verdicts = (await queueOf(gm)).map(({ id, points }) => ({ claimId: id, points }));
  await gm.do(judgeClaims, { verdicts });
  return verdicts.map(({ claimId }) => claimId);
}

const conversationsIn = (gameId: string) =>
  db
    .selectFrom("threads")
    .select("id")
    .where("gameId", "=", gameId)
    .where("about", "is not", null)
    .execute();

async function afterIlseDies() {
  const game = await gameInPlay(services);
  await game.gm.move("add-npc", { name: "Ilse" });
  await game.gm.move("record-death");
  const invited = async () => (await game.waitsFor()).filter((it) => it.endsWith("remember Ilse"));
  return { ...game, invited };
}

test.each(WHOLE)("%s is one sentence", (sentence) => {
  const text = `So did I. ${sentence} It rained.`;
  expect(sentencesOf(text)).toEqual(["So did I.", sentence, "It rained."]);
  expect(sentencesAround(text, [sentence.slice(-6, -1)])).toEqual([sentence]);
});

test("[memory.conversation] a death invites everyone, and Remember leads to that conversation", async () => {
  const { gm, ana, gameId, invited } = await afterIlseDies();
  expect(await invited()).toHaveLength(3);
  await ana.move("remember");
  await ana.move("remember", {}, "She hummed.");
  expect(await conversationsIn(gameId)).toHaveLength(1);
  expect(await invited()).toEqual(["Bo: remember Ilse", "Cy: remember Ilse"]);
  expect(await queueOf(gm)).toMatchObject([{ text: "She hummed." }]);
});

test("Remember also finds a conversation that the game's state doesn't record", async () => {
  const { ana, gameId, table } = await afterIlseDies();
  const state = JSON.stringify((await table()).state, (key, value) =>
    key === "conversation" ? undefined : value,
  );
  await db.updateTable("games").set({ state }).where("id", "=", gameId).execute();
  await ana.move("remember", {}, "She hummed.");
  expect(await conversationsIn(gameId)).toHaveLength(1);
  expect(await ana.reads()).toContain("She hummed.");
});

test("a death can be taken back with its invitations, until someone has answered", async () => {
  const { gm, ana, invited } = await afterIlseDies();
  await gm.do(takeBack, {});
  expect(await invited()).toEqual([]);
  await gm.move("record-death");
  const turn = (await ana.seatView()).turns.find((it) => it.threadId && it.seatId === ana.seatId);
  await ana.do(answerTurn, { turnId: turn!.id, body: "She hummed." });
  expect(await gm.try(takeBack, {})).toMatchObject({ code: "refused" });
});

test("[memory.award] one submit posts, cites, and claims any stretches of words", async () => {
  const { gm, bo, threadId, waitsFor } = await gameInMourning(services);
  const cited = await bo.do(writePost, { body: "Ilse lifts the hive." });
  const body = `${WHOLE.join(" ")} She wore *one* glove, always. [spoiler]She lied.[/spoiler]`;
  const send = (details: string[]) =>
    bo.try(writeRemembrance, { threadId, body, details, cites: [cited.entryId] });
  for (const details of [["She lied."], ["She sang."], ["."], ["kept bees", "Okafor kept"]]) {
    expect(await send(details), details.join()).toMatchObject({ ok: false });
  }
  expect(await waitsFor()).toContain("Bo: remember Ilse");

  await send(["wore *one* glove", ...WHOLE]);
  const queue = await queueOf(gm);
  expect(queue.map(({ quote }) => quote)).toEqual([...WHOLE, "wore one glove"]);
  expect(queue[0]?.cited).toMatchObject([{ excerpt: "Ilse lifts the hive." }]);
  expect(await waitsFor()).not.toContain("Bo: remember Ilse");
});

test("[memory.award] every public remembrance by a player reaches the GM, once", async () => {
  const { gm, ana, bo, cy, threadId, waitsFor } = await gameInMourning(services);
  await gm.do(writePost, { threadId, body: "The fire settles." });
  await ana.do(writePost, { threadId, body: "Psst.", whisperTo: [bo.seatId] });
  expect(await waitsFor()).not.toContain(JUDGING);

  const first = await ana.do(writePost, { threadId, body: "She hummed a lot." });
  const second = await bo.do(writeReply, { entryId: first.entryId, body: "Off key." });
  await cy.do(writeRemembrance, { threadId, body: "She never said thanks." });
  expect(await waitsFor()).toContain(JUDGING);
  expect((await queueOf(gm)).map(({ text, quote, points }) => [text, quote, points])).toEqual([
    ["She hummed a lot.", null, 0],
    ["Off key.", null, 0],
    ["She never said thanks.", null, 0],
  ]);

  await ana.do(claimAward, { postId: first.postId, sentences: ["hummed"] });
  const again = await ana.try(claimAward, { postId: first.postId, sentences: ["She hummed"] });
  expect(again).toMatchObject({ message: expect.stringContaining("no claim pays twice") });
  await gm.do(awardUnasked, { postId: second.postId, points: 1 });
  expect((await queueOf(gm)).map(({ quote }) => quote)).toEqual(["hummed", null]);
  await approveAll(gm);
  expect(await waitsFor()).not.toContain(JUDGING);
});

test("waiting remembrances come before the GM's lead, which was open first", async () => {
  const { gm, ana, bo, cy, threadId } = await gameInMourning(services);
  for (const player of [ana, bo, cy]) await player.do(writePost, { body: "We wait." });
  await bo.do(writeRemembrance, { threadId, body: "Bees." });
  expect(myTurns(await gm.seatView()).map(({ kind }) => kind)).toEqual(["claims", "lead"]);
});

test("[memory.award] each player alone is told what they earned, and what it can buy", async () => {
  const { gm, ana, bo, gameId, threadId } = await gameInMourning(services);
  await ana.do(writeRemembrance, { threadId, body: "Bees. Gloves.", details: ["Bees", "Gloves"] });
  await bo.do(writeRemembrance, { threadId, body: "Alas." });
  await approveAll(gm);
  const told =
    "Remembering Ilse earned you 2 Memory points. You have 2 Memory points. One keeps a card, Refreshes an Attribute or takes a card out of a Resolution Deck. With 3 more, you could fill a section of Wick.";
  const earns = "Ana earns 2 Memory points for remembering.";
  expect((await ana.reads()).slice(-2)).toEqual([earns, told]);
  expect((await bo.reads()).slice(-2)).toEqual([
    earns,
    expect.stringContaining("earned no points"),
  ]);
  const mail = await db
    .selectFrom("outbox")
    .select("intent")
    .where("gameId", "=", gameId)
    .execute();
  expect(mail).toContainEqual({
    intent: { kind: "notice", subject: "you earned 2 Memory points", text: told },
  });
});

test("[memory.conversation] the dead don't mourn: their player's words there are the narrator's", async () => {
  const { gm, ana, bo, table } = await gameInPlay(services);
  await ana.move("ask-to-leave");
  await gm.move("write-out");
  const threadId = (await table()).threads.find(({ about }) => about)!.id;
  const { entryId } = await bo.do(writePost, { threadId, body: "She hummed." });
  await ana.do(writePost, { threadId, body: "The lamp gutters." });
  await ana.do(writeReply, { entryId, body: "Nobody answers." });
  await ana.do(writeRemembrance, { threadId, body: "It rains." });
  await ana.move("remember", {}, "It stops.");
  const voices = (await queueOf(gm)).map(({ characterId }) => characterId);
  expect(voices).toEqual([(await bo.seatView()).me.character, null, null, null, null]);
});

test("[memory.object] one answer judges new claims and rules on a paid one", async () => {
  const { gm, ana, bo, table, waitsFor } = await gameInPlay(services);
  await ana.move("ask-to-leave");
  await gm.move("write-out");
  expect((await waitsFor()).filter((it) => it.includes("Mara"))).toEqual([
    "Ana: give Mara their last words",
    "Bo: remember Mara",
    "Cy: remember Mara",
  ]);
  const threadId = (await table()).threads.find(({ about }) => about)!.id;
  await bo.do(writeRemembrance, { threadId, body: "She flew.", details: ["flew"] });
  const [paid] = await approveAll(gm);
  await ana.do(objectToClaim, { claimId: paid!, objection: "Never." });
  await bo.do(writeRemembrance, { threadId, body: "She fell.", details: ["fell"] });
  const waiting = (await queueOf(gm)).find(({ contested }) => !contested)!;

  expect(await gm.try(judgeClaims, { verdicts: [] })).toMatchObject({ code: "invalid" });
  await gm.do(judgeClaims, {
    verdicts: [{ claimId: waiting.id, points: 3 }],
    rulings: [{ claimId: paid!, stands: false }],
  });
  expect((await bo.reads()).at(-1)).toContain("You have 3 Memory points.");
  expect(await waitsFor()).not.toContain(JUDGING);
});

test("[memory.object] withdrawing an award that was spent says that nothing goes back", async () => {
  const { gm, bo, threadId } = await gameInMourning(services);
  await bo.do(writeRemembrance, { threadId, body: "Bees.", details: ["Bees."] });
  const claimId = (await queueOf(gm))[0]!.id;
  await gm.do(judgeClaims, { verdicts: [{ claimId, points: 5 }] });
  await bo.move("buy-wick");
  await gm.do(withdrawAward, { claimId });
  expect(await gm.reads()).toContain(
    "An award of 5 Memory points to Bo is withdrawn. It was spent, so nothing goes back.",
  );
});

test("[table.seats] a retired seat's waiting claims lapse, and the GM's turn closes", async () => {
  const { gm, bo, threadId, waitsFor } = await gameInMourning(services);
  await bo.do(writeRemembrance, { threadId, body: "Bees.", details: ["Bees."] });
  await bo.do(writeRemembrance, { threadId, body: "Gloves." });
  await gm.do(retireSeat, { seatId: bo.seatId });
  expect(await queueOf(gm)).toEqual([]);
  expect(await waitsFor()).not.toContain(JUDGING);
  expect(await gm.reads()).toContain("The waiting claims of Bo lapse with the seat.");
});

test("[table.seats] a claim that an older game left waiting on a retired seat is closed, unpaid", async () => {
  const { gm, bo, gameId, threadId, waitsFor } = await gameInMourning(services);
  await bo.do(writeRemembrance, { threadId, body: "Bees.", details: ["Bees."] });
  await gm.do(retireSeat, { seatId: bo.seatId });
  await db.updateTable("claims").set({ status: "pending" }).where("gameId", "=", gameId).execute();
  expect(await approveAll(gm)).toHaveLength(1);
  expect(await queueOf(gm)).toEqual([]);
  expect(await waitsFor()).not.toContain(JUDGING);
  expect((await gm.reads()).join()).not.toContain("Bo earns");
});
