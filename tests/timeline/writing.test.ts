import { expect, test } from "vitest";
import { readTimeline } from "@/lib/timeline/page";
import { react } from "@/lib/timeline/react";
import { editPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { writeReply } from "@/lib/timeline/write-reply";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { gameInPlay, newGame } from "../support/game";
import { testServices } from "../support/services";
import { mailAbout, postAt } from "./support";

const db = await testDatabase();
const services = testServices(db);

test("a reply stands under its post, answers a spotlight, and tells the writer", async () => {
  const game = await gameInPlay(services);
  const { ana, bo, cy, gameId } = game;
  const { entryId } = await ana.do(writePost, { body: "Who has the oil?" });
  await cy.do(writePost, { body: "Wren sleeps." });
  const reply = await bo.do(writeReply, { entryId, body: "I do." });
  await ana.do(writeReply, { entryId: reply.entryId, body: "Good." });

  expect((await cy.reads()).slice(-4)).toEqual([
    "Who has the oil?",
    "I do.",
    "Good.",
    "Wren sleeps.",
  ]);
  expect(await postAt(db, cy, reply.entryId)).toMatchObject({
    replyTo: entryId,
    whisperedTo: null,
  });
  expect(await mailAbout(db, gameId, reply.entryId)).toEqual(["Ana: mention"]);
  expect(await game.waitsFor()).toEqual(["Gil: say what happens next"]);
  const sam = await game.join("Sam", "spectator");
  expect(await sam.try(writeReply, { entryId, body: "Me!" })).toMatchObject({ code: "forbidden" });
});

test("a mention mails its person once, by either name, in a move's post and after an edit", async () => {
  const { gm, ana, gameId } = await gameInPlay(services);
  const { entryId } = await ana.do(writePost, { body: "@tobias, @Bo! Not you, @Mara or @Nobody." });
  expect(await mailAbout(db, gameId, entryId)).toEqual(["Bo: mention"]);
  for (const body of ["@Wren and @Bo", "Nobody", "@Wren again"]) {
    await ana.do(editPost, { entryId, body });
  }
  expect(await mailAbout(db, gameId, entryId)).toEqual(["Bo: mention", "Cy: mention"]);
  expect((await postAt(db, gm, entryId))?.html).toContain('<span class="mention">@Wren</span>');

  await gm.move("call-challenge", { task: "force the door", difficulty: 2 }, "@Cy, watch.");
  const { blocks } = await readTimeline(db, await gm.reader(), "story");
  const called = blocks.at(-1)?.entries.find(({ post }) => post);
  expect(await mailAbout(db, gameId, called?.id ?? "")).toEqual(["Cy: mention"]);
});

test("a reaction is one person's, once, and can be taken off", async () => {
  const game = await gameInPlay(services);
  const { ana, bo, cy } = game;
  const { entryId } = await ana.do(writePost, { body: "She sings." });
  const waits = await game.waitsFor();
  for (const who of [bo, bo, cy]) await who.do(react, { entryId, kind: "love", isOn: true });
  expect((await postAt(db, bo, entryId))?.reactions).toEqual([
    { kind: "love", name: "Bo", isMine: true },
    { kind: "love", name: "Cy", isMine: false },
  ]);
  await bo.do(react, { entryId, kind: "love", isOn: false });
  expect((await postAt(db, ana, entryId))?.reactions).toMatchObject([{ name: "Cy" }]);
  expect(await game.waitsFor()).toEqual(waits);
});

test.each([
  [" \n ", "The post can't be empty."],
  ["a".repeat(50_001), "The post can be at most 50,000 characters long."],
  [`${"> ".repeat(21)}deep`, /nested at most 20 deep/],
])("bad text is refused with its limit, wherever it is sent (%#)", async (body, message) => {
  const { ana } = await newGame(services);
  const { entryId } = await ana.do(writeTalk, { channel: "talk", body: "Hello." });
  for (const refused of [
    await ana.try(writePost, { body }),
    await ana.try(writeReply, { entryId, body }),
    await ana.try(editPost, { entryId, body }),
  ]) {
    expect(refused).toMatchObject({ ok: false, message: expect.stringMatching(message) });
  }
});
