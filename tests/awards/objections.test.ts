import { expect, test } from "vitest";
import { claimAward, objectToClaim, upholdAward } from "@/lib/awards/claim";
import { judgeClaims, withdrawAward } from "@/lib/awards/judge";
import { readClaimQueue } from "@/lib/awards/queue";
import type { CurseView } from "@/lib/rulesets/curse/view";
import { editPost, hidePost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const JUDGING = "Gil: judge the claims for Memory points";

/** Mara, who was Ana's, is gone, and Bo has claimed a sentence about her that cites a long post. */
async function claimAboutMara() {
  const game = await gameInPlay(services);
  const { gm, ana, bo } = game;
  const body = `${"It rains on. ".repeat(80)}Mara climbs the chimney. It stops.`;
  const cited = await ana.do(writePost, { body });
  await ana.move("ask-to-leave");
  await gm.move("write-out");
  await bo.move("remember");
  const threadId = (await game.table()).threads.find((thread) => thread.about)?.id;
  const sentences = ["She went up the chimney."];
  const post = await bo.do(writePost, { threadId, body: `${sentences[0]} She sang.` });
  await bo.do(claimAward, { postId: post.postId, sentences, cites: [cited.entryId] });
  const queue = async () => readClaimQueue(db, await gm.reader());
  const memory = async () =>
    ((await bo.seatView()).view as CurseView).players.find(({ seat }) => seat === bo.seatId)
      ?.memory;
  return { ...game, cited, post, queue, memory, claimId: (await queue())[0]!.id };
}

test.each([
  ["lets it stand", upholdAward, 1],
  ["withdraws it", withdrawAward, 0],
])(
  "[memory.object] an objection to a paid award reaches the GM, who %s",
  async (_, answer, left) => {
    const { gm, ana, claimId, queue, memory, waitsFor } = await claimAboutMara();
    await gm.do(judgeClaims, { verdicts: [{ claimId, points: 1 }] });
    expect(await waitsFor()).not.toContain(JUDGING);
    await ana.do(objectToClaim, { claimId, objection: "She never did." });
    expect(await waitsFor()).toContain(JUDGING);
    expect(await queue()).toMatchObject([{ contested: true, objection: "She never did." }]);
    expect(await gm.try(judgeClaims, { verdicts: [{ claimId, points: 1 }] })).toMatchObject({
      ok: false,
    });

    await gm.do(answer, { claimId });
    expect([await queue(), await memory()]).toEqual([[], left]);
    expect(await waitsFor()).not.toContain(JUDGING);
    expect(await ana.try(objectToClaim, { claimId, objection: "Again." })).toMatchObject({
      ok: false,
    });
    expect(await gm.try(upholdAward, { claimId })).toMatchObject({ code: "refused" });
  },
);

test("[memory.object] a claim that was objected to since the GM looked is held back", async () => {
  const { gm, ana, bo, post, claimId, queue, memory } = await claimAboutMara();
  await bo.do(claimAward, { postId: post.postId, sentences: ["She sang."] });
  const all = (await queue()).map(({ id }) => ({ claimId: id, points: 1, ifUndisputed: true }));
  await ana.do(objectToClaim, { claimId, objection: "She never did." });

  await gm.do(judgeClaims, { verdicts: all });
  expect([await queue(), await memory()]).toMatchObject([[{ objection: "She never did." }], 1]);
  const alone = await gm.try(judgeClaims, {
    verdicts: [{ claimId, points: 1, ifUndisputed: true }],
  });
  expect(alone).toMatchObject({ code: "conflict", message: expect.stringContaining("never did") });
  await gm.do(judgeClaims, { verdicts: [{ claimId, points: 1 }] });
  expect([await queue(), await memory()]).toEqual([[], 2]);
});

test("the queue shows the part of a cited post that bears on the claim, while it stands", async () => {
  const { gm, bo, cited, post, queue } = await claimAboutMara();
  expect(await queue()).toMatchObject([
    { cited: [{ excerpt: "…Mara climbs the chimney. It stops." }] },
  ]);
  await gm.do(hidePost, { entryId: cited.entryId, isHidden: true });
  expect(await queue()).toMatchObject([{ cited: [] }]);
  const claim = { postId: post.postId, sentences: ["She sang."], cites: [cited.entryId] };
  expect(await bo.try(claimAward, claim)).toMatchObject({ code: "refused" });
});

test("the queue says when a claiming post has changed, and a hidden one can't be claimed from", async () => {
  const { gm, bo, post, queue } = await claimAboutMara();
  await bo.do(editPost, { entryId: post.entryId, body: "She sang." });
  expect(await queue()).toMatchObject([{ changed: "edited", quote: "She went up the chimney." }]);
  await gm.do(hidePost, { entryId: post.entryId, isHidden: true });
  expect(await queue()).toMatchObject([{ changed: "hidden", quote: "" }]);
  const claim = { postId: post.postId, sentences: ["She sang."] };
  expect(await bo.try(claimAward, claim)).toMatchObject({ code: "refused" });
});
