import { describe, expect, test } from "vitest";
import { judgeClaims } from "@/lib/commands/awards";
import { claimAward } from "@/lib/commands/claims";
import { makeMove } from "@/lib/commands/make-move";
import { react } from "@/lib/commands/react";
import { editPost, hidePost, retractPost } from "@/lib/commands/revise-post";
import { writePost, writeTalk } from "@/lib/commands/write-post";
import { writeReply } from "@/lib/commands/write-reply";
import { publicReader, readerFor } from "@/lib/games/audience";
import type { Intent } from "@/lib/notify/intent";
import { readClaimQueue } from "@/lib/timeline/claims";
import { selectEntries, toEntry } from "@/lib/timeline/entries";
import { readMyGames } from "@/lib/timeline/overview";
import { readTimeline } from "@/lib/timeline/page";
import { readPassages } from "@/lib/timeline/passages";
import { readSource } from "@/lib/timeline/source";
import { countUnread, markRead } from "@/lib/timeline/unread";
import { testDatabase } from "../support/database";
import { gameInMourning, gameInPlay, newGame, type Person } from "../support/game";
import { testWorld } from "../support/world";

const db = await testDatabase();
const world = testWorld(db);
const SECRET = "The key is under the third stair.";

async function postAt(who: Person, entryId: string) {
  const reader = await who.reader();
  const row = await selectEntries(db, reader).where("entries.id", "=", entryId).executeTakeFirst();
  return row && toEntry(row, reader).post;
}

/** Who is owed a mail about an entry, as "Bo: whisper". */
async function mailAbout(gameId: string, entryId: string) {
  const rows = await db
    .selectFrom("outbox")
    .innerJoin("members", "members.id", "outbox.memberId")
    .select(["members.name", "outbox.intent"])
    .where("outbox.gameId", "=", gameId)
    .execute();
  return rows
    .map(({ name, intent }) => ({ name, ...(intent as Intent) }))
    .filter((row) => "entryId" in row && row.entryId === entryId)
    .map(({ name, kind }) => `${name}: ${kind}`)
    .sort();
}

describe("whispers", () => {
  test("only its listeners and the GM read one, and nobody else notices it", async () => {
    const game = await gameInPlay(world);
    const { gm, ana, bo, cy, gameId } = game;
    const sam = await game.join("Sam", "spectator");
    const [waits, before] = [await game.waitsFor(), await cy.sight()];
    const body = `${SECRET} Don't tell @Wren, @Bo.`;
    const { entryId } = await ana.do(writePost, { body, whisperTo: [bo.seatId] });

    for (const who of [ana, bo, gm]) expect(await who.reads()).toContain(body);
    for (const who of [cy, sam]) {
      expect(await postAt(who, entryId)).toBeUndefined();
      expect(await readSource(db, await who.reader(), entryId)).toBeNull();
    }
    expect((await postAt(gm, entryId))?.whisperedTo).toEqual([(await bo.reader()).memberId]);
    expect(await game.waitsFor()).toEqual(waits);
    expect((await cy.sight()).pulse).toBe(before.pulse);
    expect(await mailAbout(gameId, entryId)).toEqual(["Bo: whisper"]);

    const member = { id: crypto.randomUUID() };
    const successor = readerFor({ id: bo.seatId, gameId, role: "player", member });
    expect(await readSource(db, successor, entryId)).toBeNull();

    for (const whisperTo of [[], [ana.seatId], [sam.seatId], [crypto.randomUUID()]]) {
      expect(await ana.try(writePost, { body, whisperTo })).toMatchObject({ ok: false });
    }
    for (const refused of [
      await cy.try(writeReply, { entryId, body: "I heard." }),
      await cy.try(react, { entryId, kind: "love", isOn: true }),
      await cy.try(retractPost, { entryId }),
    ]) {
      expect(refused).toMatchObject({ code: "not-found" });
    }
  });

  test("quote a whisper: the secret does not reach the public timeline", async () => {
    const game = await gameInPlay(world);
    const { gm, ana, bo, cy, gameId } = game;
    const { entryId } = await ana.do(writePost, { body: SECRET, whisperTo: [bo.seatId] });
    const waits = await game.waitsFor();
    const body = `[quote=Mara]${SECRET}[/quote]\nI'll fetch it.`;
    const reply = await bo.do(writeReply, { entryId, body });
    await gm.do(writeReply, { entryId: reply.entryId, body: `> ${SECRET}\n\nIt is rusty.` });
    expect((await postAt(ana, reply.entryId))?.text).toContain(SECRET);
    expect(await mailAbout(gameId, reply.entryId)).toEqual(["Ana: whisper"]);
    expect(await game.waitsFor()).toEqual(waits);

    const open = await bo.do(writePost, { body: "Tobias whistles." });
    for (const refused of [
      await bo.try(writePost, { body }),
      await bo.try(writePost, { body, whisperTo: [cy.seatId] }),
      await bo.try(writeTalk, { channel: "talk", body: `> ${SECRET}` }),
      await bo.try(writeReply, { entryId: open.entryId, body }),
      await bo.try(editPost, { entryId: open.entryId, body }),
      await bo.try(makeMove, { move: await bo.offered("propose-challenge"), body }),
      await bo.try(makeMove, { move: await bo.offered("edit-character", { history: body }) }),
    ]) {
      expect(refused).toMatchObject({ ok: false, message: expect.stringMatching(/a whisper/) });
    }
    for (const reader of [await cy.reader(), publicReader(gameId)]) {
      expect(JSON.stringify(await selectEntries(db, reader).execute())).not.toMatch(/stair|rusty/);
    }

    // Her own secret is hers to tell, and from then on anyone may quote it.
    await ana.do(writePost, { body: SECRET });
    expect(await bo.try(writePost, { body })).toMatchObject({ ok: true });
  });

  test("a reply or a quote never takes the huddle to the GM", async () => {
    const { gm, ana, bo, gameId } = await gameInPlay(world);
    const { entryId } = await ana.do(writeTalk, { channel: "huddle", body: SECRET });
    const body = `> ${SECRET}\n\nDon't tell @Gil.`;
    const reply = await bo.do(writeReply, { entryId, body });
    expect(await mailAbout(gameId, reply.entryId)).toEqual(["Ana: mention"]);
    expect(await bo.try(writePost, { body, whisperTo: [ana.seatId] })).toMatchObject({ ok: false });
    expect(await gm.try(hidePost, { entryId, isHidden: true })).toMatchObject({
      code: "not-found",
    });
    expect(await ana.reads("huddle")).toHaveLength(2);
    expect(JSON.stringify(await selectEntries(db, await gm.reader()).execute())).not.toMatch(
      "stair",
    );
  });
});

test("a reply stands under its post, answers a spotlight, and tells the writer", async () => {
  const game = await gameInPlay(world);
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
  expect(await postAt(cy, reply.entryId)).toMatchObject({ replyTo: entryId, whisperedTo: null });
  expect(await mailAbout(gameId, reply.entryId)).toEqual(["Ana: mention"]);
  expect(await game.waitsFor()).toEqual(["Gil: say what happens next"]);
  const sam = await game.join("Sam", "spectator");
  expect(await sam.try(writeReply, { entryId, body: "Me!" })).toMatchObject({ code: "forbidden" });
});

test("a mention mails its person once, by either name, in a move's post and after an edit", async () => {
  const { gm, ana, gameId } = await gameInPlay(world);
  const { entryId } = await ana.do(writePost, { body: "@tobias, @Bo! Not you, @Mara or @Nobody." });
  expect(await mailAbout(gameId, entryId)).toEqual(["Bo: mention"]);
  for (const body of ["@Wren and @Bo", "Nobody", "@Wren again"]) {
    await ana.do(editPost, { entryId, body });
  }
  expect(await mailAbout(gameId, entryId)).toEqual(["Bo: mention", "Cy: mention"]);
  expect((await postAt(gm, entryId))?.html).toContain('<span class="mention">@Wren</span>');

  await gm.move("call-challenge", { task: "force the door", difficulty: 2 }, "@Cy, watch.");
  const { blocks } = await readTimeline(db, await gm.reader(), "story");
  const called = blocks.at(-1)?.entries.find(({ post }) => post);
  expect(await mailAbout(gameId, called?.id ?? "")).toEqual(["Cy: mention"]);
});

test("a reaction is one person's, once, and can be taken off", async () => {
  const game = await gameInPlay(world);
  const { ana, bo, cy } = game;
  const { entryId } = await ana.do(writePost, { body: "She sings." });
  const waits = await game.waitsFor();
  for (const who of [bo, bo, cy]) await who.do(react, { entryId, kind: "love", isOn: true });
  expect((await postAt(bo, entryId))?.reactions).toEqual([
    { kind: "love", name: "Bo", isMine: true },
    { kind: "love", name: "Cy", isMine: false },
  ]);
  await bo.do(react, { entryId, kind: "love", isOn: false });
  expect((await postAt(ana, entryId))?.reactions).toMatchObject([{ name: "Cy" }]);
  expect(await game.waitsFor()).toEqual(waits);
});

describe("revising", () => {
  test("an edit is marked, and a pending claim keeps the sentence that it marked", async () => {
    const { gm, ana, bo, threadId } = await gameInMourning(world);
    const { entryId, postId } = await bo.do(writePost, { body: "Ilse kept bees.", threadId });
    await bo.do(claimAward, { postId, sentences: ["Ilse kept bees."] });
    await bo.do(editPost, { entryId, body: "Ilse kept bees." });
    expect(await postAt(ana, entryId)).toMatchObject({ isEdited: false });

    const { pulse } = await ana.sight();
    await bo.do(editPost, { entryId, body: "Ilse kept *wasps*." });
    expect(await postAt(ana, entryId)).toMatchObject({ text: "Ilse kept wasps.", isEdited: true });
    expect((await ana.sight()).pulse).toBeGreaterThan(pulse);
    const [claim] = await readClaimQueue(db, await gm.reader());
    expect(claim?.quote).toBe("Ilse kept bees.");
    const revisions = await db
      .selectFrom("claims")
      .innerJoin("posts", "posts.id", "claims.postId")
      .select(["revision", "postRevision"])
      .where("posts.id", "=", postId)
      .execute();
    expect(revisions).toEqual([{ revision: 2, postRevision: 1 }]);
    await gm.do(judgeClaims, { verdicts: [{ claimId: claim?.id ?? "", points: 1 }] });

    for (const other of [ana, gm]) {
      expect(await other.try(editPost, { entryId, body: "No." })).toMatchObject({
        code: "forbidden",
      });
      expect(await other.try(retractPost, { entryId })).toMatchObject({ code: "forbidden" });
    }
  });

  test("a hidden post is empty in every read, and a retracted one is erased", async () => {
    const game = await gameInMourning(world);
    const { gm, ana, bo, threadId } = game;
    const unread = async () => [
      (await countUnread(db, await ana.reader())).story,
      (await readMyGames(db, ana.userId))[0]?.unread,
    ];
    const before = await unread();
    const { entryId, postId } = await bo.do(writePost, { body: "Ilse kept bees.", threadId });
    await bo.do(claimAward, { postId, sentences: ["Ilse kept bees."] });

    expect(await ana.try(hidePost, { entryId, isHidden: true })).toMatchObject({
      code: "forbidden",
    });
    await gm.do(hidePost, { entryId, isHidden: true });
    expect(await unread()).toEqual(before);
    for (const who of [gm, ana, bo]) {
      const reader = await who.reader();
      expect(await postAt(who, entryId)).toMatchObject({ removed: "hidden", html: "", text: "" });
      const reads = [
        await readTimeline(db, reader, "story"),
        await readClaimQueue(db, reader),
        await readSource(db, reader, entryId),
      ];
      expect(JSON.stringify(reads)).not.toContain("bees");
    }
    expect(await bo.try(editPost, { entryId, body: "Wasps." })).toMatchObject({ ok: false });
    await gm.do(hidePost, { entryId, isHidden: false });
    expect(await postAt(ana, entryId)).toMatchObject({ removed: null, text: "Ilse kept bees." });

    expect((await game.waitsFor()).join()).toContain("judge");
    await bo.do(retractPost, { entryId });
    expect(await postAt(ana, entryId)).toMatchObject({ removed: "retracted", html: "", text: "" });
    expect((await game.waitsFor()).join()).not.toContain("judge");
    const stored = await db
      .selectFrom("posts")
      .innerJoin("claims", "claims.postId", "posts.id")
      .selectAll()
      .where("posts.id", "=", postId)
      .executeTakeFirstOrThrow();
    expect(JSON.stringify(stored)).not.toContain("bees");
    expect(await gm.try(hidePost, { entryId, isHidden: false })).toMatchObject({ ok: false });
  });

  test("retracting a move's post leaves the move", async () => {
    const game = await gameInPlay(world);
    const { gm } = game;
    await gm.move("call-challenge", { task: "force the door", difficulty: 2 }, "It is swollen.");
    const [waits, { state }, lines] = [await game.waitsFor(), await game.table(), await gm.reads()];
    const { blocks } = await readTimeline(db, await gm.reader(), "story");
    await gm.do(retractPost, {
      entryId: blocks.at(-1)?.entries.find(({ post }) => post)?.id ?? "",
    });
    expect(await gm.reads()).toEqual(lines.map((line) => line.replace("It is swollen.", "")));
    expect([await game.waitsFor(), (await game.table()).state]).toEqual([waits, state]);
  });

  test("a hidden passage is empty too", async () => {
    const { gm, ana } = await newGame(world);
    const offer = (await ana.sight()).offers.find(({ type }) => type.startsWith("propose"));
    const field = offer?.fields.find(({ kind }) => kind === "prose");
    await ana.move(offer?.type ?? "", { [field?.name ?? ""]: "A flooded canal." });
    const reader = await gm.reader();
    expect(Object.values(await readPassages(db, reader, "all"))).toEqual([
      "<p>A flooded canal.</p>",
    ]);
    const entry = await selectEntries(db, reader)
      .where("postId", "is not", null)
      .executeTakeFirst();
    await gm.do(hidePost, { entryId: entry?.id ?? "", isHidden: true });
    expect(Object.values(await readPassages(db, reader, "all"))).toEqual([""]);
  });

  test("hide and restore post 3, having read to 8: the first unread is 9", async () => {
    const { gm, ana, bo } = await gameInPlay(world);
    const ids = [];
    for (let number = 1; number <= 10; number++) {
      ids.push((await ana.do(writePost, { body: `Post ${number}` })).entryId);
    }
    const reader = await bo.reader();
    await markRead(db, reader, ids.slice(0, 8));
    for (const isHidden of [true, false]) {
      await gm.do(hidePost, { entryId: ids[2] ?? "", isHidden });
      const entries = (await readTimeline(db, reader, "story")).blocks.flatMap((it) => it.entries);
      expect(entries.find(({ isUnread }) => isUnread)?.post?.text).toBe("Post 9");
      expect((await countUnread(db, reader)).story).toBe(2);
    }
  });
});

test.each([
  [" \n ", "The post can't be empty."],
  ["a".repeat(50_001), "The post can be at most 50,000 characters long."],
  [`${"> ".repeat(21)}deep`, /nested at most 20 deep/],
])("bad text is refused with its limit, wherever it is sent (%#)", async (body, message) => {
  const { ana } = await newGame(world);
  const { entryId } = await ana.do(writeTalk, { channel: "talk", body: "Hello." });
  for (const refused of [
    await ana.try(writePost, { body }),
    await ana.try(writeReply, { entryId, body }),
    await ana.try(editPost, { entryId, body }),
  ]) {
    expect(refused).toMatchObject({ ok: false, message: expect.stringMatching(message) });
  }
});
