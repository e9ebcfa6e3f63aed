import { expect, test } from "vitest";
import { claimAward, objectToClaim } from "@/lib/awards/claim";
import { awardUnasked, judgeClaims, withdrawAward } from "@/lib/awards/judge";
import { readClaimQueue } from "@/lib/awards/queue";
import type { CurseView } from "@/lib/rulesets/curse/view";
import { writePost } from "@/lib/timeline/write-post";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { gameInMourning, gameInPlay, type Person } from "../support/game";
import { testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);

async function memoryOf(who: Person) {
  const { players } = (await who.seatView()).view as CurseView;
  return players.find(({ seat }) => seat === who.seatId)?.memory;
}

async function claims(who: Person, threadId: string, ...sentences: string[]) {
  const { postId } = await who.do(writePost, { threadId, body: sentences.join(" ") });
  await who.do(claimAward, { postId, sentences });
  return postId;
}

const queueOf = async (gm: Person) => readClaimQueue(db, await gm.reader());

test("[memory.conversation] it hands the spotlight to those invited, who answer it there", async () => {
  const { bo, threadId, waitsFor } = await gameInMourning(services);
  const remembering = async () =>
    (await waitsFor()).filter((turn) => turn.endsWith("remember Ilse"));
  expect(await remembering()).toEqual(["Bo: remember Ilse", "Cy: remember Ilse"]);
  await bo.do(writePost, { body: "Elsewhere." });
  expect(await remembering()).toHaveLength(2);
  await bo.do(writePost, { threadId, body: "She hummed." });
  expect(await remembering()).toEqual(["Cy: remember Ilse"]);
});

test("[example.photo] a photo earns 1, a question 1, and an answer with two details 2", async () => {
  const { gm, ana, bo, cy, threadId, waitsFor } = await gameInMourning(services);
  await claims(ana, threadId, "She kept a photo in her boot.");
  await claims(bo, threadId, "Who was in it?");
  await claims(cy, threadId, "Her sister.", "It was taken on the pier.");
  expect(await waitsFor()).toContain("Gil: judge the claims for Memory points");

  const verdicts = (await queueOf(gm)).map(({ id, points }) => ({ claimId: id, points }));
  await gm.do(judgeClaims, { verdicts });
  expect(await Promise.all([ana, bo, cy].map(memoryOf))).toEqual([1, 1, 2]);
  expect(await waitsFor()).not.toContain("Gil: judge the claims for Memory points");
});

test("[memory.award] the GM approves, changes or declines each claim", async () => {
  const { gm, ana, threadId } = await gameInMourning(services);
  await claims(ana, threadId, "She hummed.", "She lied about her age.", "She could fly.");
  const queue = await queueOf(gm);
  expect(queue.map(({ quote }) => quote)).toEqual([
    "She hummed.",
    "She lied about her age.",
    "She could fly.",
  ]);
  await gm.do(judgeClaims, {
    verdicts: queue.map(({ id }, at) => ({ claimId: id, points: [1, 3, 0][at] ?? 0 })),
  });
  expect(await memoryOf(ana)).toBe(4);
  expect(await queueOf(gm)).toEqual([]);
});

test("[memory.award] no claim pays twice", async () => {
  const { gm, ana, threadId } = await gameInMourning(services);
  const postId = await claims(ana, threadId, "She hummed.");
  const verdicts = (await queueOf(gm)).map(({ id }) => ({ claimId: id, points: 1 }));
  const both = await Promise.all([
    gm.try(judgeClaims, { verdicts }),
    gm.try(judgeClaims, { verdicts }),
  ]);
  expect(both.filter(({ ok }) => ok)).toHaveLength(1);
  expect(await ana.try(claimAward, { postId, sentences: ["She hummed."] })).toMatchObject({
    message: expect.stringContaining("no claim pays twice"),
  });
  expect(await memoryOf(ana)).toBe(1);
});

test("[memory.award] a claim marks one's own words in a conversation, and cites public posts", async () => {
  const { gm, ana, bo, threadId } = await gameInMourning(services);
  const sentences = ["She hummed."];
  const inScene = await ana.do(writePost, { body: "She hummed." });
  const secret = await ana.do(writeTalk, { channel: "huddle", body: "Between us." });
  const { postId } = await ana.do(writePost, { threadId, body: "She *hummed*. Always." });
  const refused = (why: string) => ({ ok: false, message: expect.stringContaining(why) });

  expect(await ana.try(claimAward, { postId: inScene.postId, sentences })).toMatchObject(
    refused("conversation"),
  );
  expect(await bo.try(claimAward, { postId, sentences })).toMatchObject(refused("their own posts"));
  expect(await ana.try(claimAward, { postId, sentences: ["She sang."] })).toMatchObject(
    refused("whole sentence"),
  );
  expect(await ana.try(claimAward, { postId, sentences, cites: [secret.entryId] })).toMatchObject(
    refused("whole table"),
  );
  await ana.do(claimAward, { postId, sentences, cites: [inScene.entryId] });
  expect(await queueOf(gm)).toMatchObject([{ cited: [{ excerpt: "She hummed." }] }]);
  expect(await ana.try(judgeClaims, { verdicts: [{ claimId: postId, points: 1 }] })).toMatchObject(
    refused("Only the GM"),
  );
});

test("[memory.object] the GM can award unasked, and withdraw an award once", async () => {
  const { gm, bo, threadId } = await gameInMourning(services);
  const { postId } = await bo.do(writePost, { threadId, body: "She hummed." });
  await gm.do(awardUnasked, { postId, points: 2 });
  expect(await memoryOf(bo)).toBe(2);
  const { id: claimId } = await db
    .selectFrom("claims")
    .select("id")
    .where("postId", "=", postId)
    .executeTakeFirstOrThrow();
  await gm.do(withdrawAward, { claimId });
  expect(await memoryOf(bo)).toBe(0);
  expect(await gm.try(withdrawAward, { claimId })).toMatchObject({ code: "refused" });
});

test("[memory.object] only the remembered character's player may object, and the GM sees it", async () => {
  const { gm, ana, bo, cy, table } = await gameInPlay(services);
  await ana.move("ask-to-leave");
  await gm.move("write-out");
  await bo.move("remember");
  const threadId = (await table()).threads.find((thread) => thread.about)?.id ?? "";
  await claims(bo, threadId, "She could fly.");
  const objection = { claimId: (await queueOf(gm))[0]?.id ?? "", objection: "She never did." };
  expect(await cy.try(objectToClaim, objection)).toMatchObject({ code: "forbidden" });
  await ana.do(objectToClaim, objection);
  expect(await queueOf(gm)).toMatchObject([{ objection: "She never did." }]);
});
