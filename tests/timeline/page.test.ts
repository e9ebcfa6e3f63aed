import { expect, test } from "vitest";
import { publicReader } from "@/lib/game/audience";
import { readDrafts, saveDraft } from "@/lib/timeline/drafts";
import { readTimeline, type TimelinePage } from "@/lib/timeline/page";
import { countUnread, markRead } from "@/lib/timeline/unread";
import { writePost } from "@/lib/timeline/write-post";
import { writeReply } from "@/lib/timeline/write-reply";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { gameInPlay, type Person } from "../support/game";
import { testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);

const texts = ({ blocks }: TimelinePage) => blocks.map(({ entries }) => entries[0]?.post?.text);
const numbers = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => `No. ${from + at}`);

async function chatter(who: Person, posts: number) {
  const ids = [];
  for (const body of numbers(1, posts))
    ids.push((await who.do(writeTalk, { channel: "talk", body })).entryId);
  return ids;
}

test("a timeline opens on its last page, and pages backwards to the first post", async () => {
  const { ana } = await gameInPlay(services);
  await chatter(ana, 70);
  const reader = await ana.reader();
  const last = await readTimeline(db, reader, "talk");
  expect(texts(last)).toEqual(numbers(41, 70));
  const middle = await readTimeline(db, reader, "talk", last.earlier ?? "");
  expect(texts(middle)).toEqual(numbers(11, 70));
  const all = await readTimeline(db, reader, "talk", middle.earlier ?? "");
  expect(texts(all)).toEqual(numbers(1, 70));
  expect(all).toMatchObject({ earlier: null, later: null });
  expect(texts(await readTimeline(db, reader, "talk", "not an id"))).toEqual(numbers(41, 70));
});

test("it reaches back to the first unread post, and stops when the page is full", async () => {
  const { ana, bo } = await gameInPlay(services);
  const ids = await chatter(ana, 340);
  const reader = await bo.reader();
  await markRead(db, reader, ids.slice(0, 8));
  await markRead(db, reader, ids.slice(0, 3));

  expect((await countUnread(db, reader)).talk).toBe(332);
  expect((await countUnread(db, await ana.reader())).talk).toBe(0);
  const page = await readTimeline(db, reader, "talk");
  expect(texts(page)).toEqual(numbers(9, 309));
  expect(page.blocks[0]?.entries[0]?.isUnread).toBe(true);
  expect(texts(await readTimeline(db, reader, "talk", page.later ?? ""))).toEqual(
    numbers(310, 340),
  );
});

test("a Challenge is one block where it began, with its narration however late", async () => {
  const { gm, ana, bo } = await gameInPlay(services);
  await gm.move("call-challenge", { task: "force the door", difficulty: 2 }, "It is swollen shut.");
  await ana.move("play-card", {}, "She leans on it.");
  while (await ana.answer());
  await bo.do(writePost, { body: "Meanwhile." });
  await gm.move("narrate", {}, "It gives.");

  const [thread, after] = (await readTimeline(db, await bo.reader(), "story")).blocks.slice(-2);
  expect(thread?.thread).toMatchObject({ isClosed: true });
  expect(thread?.entries.flatMap(({ post }) => post ?? [])).toMatchObject([
    { text: "It is swollen shut.", characterId: null },
    { text: "She leans on it.", characterId: (await ana.seatView()).me.character },
    { text: "It gives.", narrates: (await ana.seatView()).me.character },
  ]);
  expect(after?.entries[0]?.post?.text).toBe("Meanwhile.");
});

test("the huddle is the players' alone, in pages and in counts", async () => {
  const game = await gameInPlay(services);
  const watcher = await game.join("Sam", "spectator");
  const { entryId } = await game.ana.do(writeTalk, { channel: "huddle", body: "Between us." });
  expect(await game.bo.reads("huddle")).toEqual(["Between us."]);
  const other = await gameInPlay(services);
  for (const reader of [
    await game.gm.reader(),
    await watcher.reader(),
    await other.ana.reader(),
    publicReader(game.gameId),
  ]) {
    expect(await readTimeline(db, reader, "huddle", entryId)).toEqual({
      blocks: [],
      earlier: null,
      later: null,
      unreadAbove: null,
    });
    expect((await countUnread(db, reader)).huddle).toBe(0);
  }
});

test("a draft belongs to its writer, who needs a seat", async () => {
  const { ana, bo, gameId } = await gameInPlay(services);
  const draft = { key: "story", body: "half\0 a thought" };
  expect(await saveDraft(db, ana.caller, draft, services.now())).toMatchObject({ ok: true });
  expect(await readDrafts(db, ana.userId, gameId)).toMatchObject({
    story: { body: "half a thought" },
  });
  expect(await readDrafts(db, bo.userId, gameId)).toEqual({});
  expect(
    await saveDraft(db, { ...ana.caller, userId: bo.userId }, draft, services.now()),
  ).toMatchObject({ ok: false });
});

test("a page of long posts stops at its weight", async () => {
  const { ana, bo } = await gameInPlay(services);
  for (const number of numbers(1, 34)) {
    await ana.do(writeTalk, { channel: "talk", body: number.padEnd(50_000, "a") });
  }
  const page = await readTimeline(db, await bo.reader(), "talk");
  expect(page.blocks).toHaveLength(30);
  expect(page.later).not.toBeNull();
});

test("“Later” leads through every post once, even through replies too long for one page", async () => {
  const { ana } = await gameInPlay(services);
  const [entryId = ""] = await chatter(ana, 1);
  for (const number of numbers(2, 45)) {
    await ana.do(writeReply, { entryId, body: number.padEnd(50_000, "a") });
  }
  await ana.do(writeTalk, { channel: "talk", body: "No. 46" });

  const pages = [await readTimeline(db, await ana.reader(), "talk")];
  for (let from; pages.length < 5 && (from = pages.at(-1)?.later);) {
    pages.push(await readTimeline(db, await ana.reader(), "talk", from));
  }
  const read = pages.map(({ blocks }) =>
    blocks.flatMap(({ entries }) => entries.map(({ post }) => post?.text.replace(/a+$/, ""))),
  );
  expect(read).toEqual([numbers(1, 40), numbers(41, 46)]);
});

test("reading a late reply leaves the posts below it unread, and a page points up to one", async () => {
  const { ana, bo } = await gameInPlay(services);
  const ids = await chatter(ana, 40);
  const reader = await bo.reader();
  await markRead(db, reader, ids.slice(0, 38));
  const reply = await ana.do(writeReply, { entryId: ids[0] ?? "", body: "One more thing." });
  expect((await readTimeline(db, reader, "talk", ids[20])).unreadAbove).toBe(reply.entryId);
  expect(texts(await readTimeline(db, reader, "talk"))).toEqual(numbers(1, 40));

  await markRead(db, reader, [reply.entryId]);
  const entries = (await readTimeline(db, reader, "talk")).blocks.flatMap((it) => it.entries);
  expect(entries.slice(-2).map(({ isUnread }) => isUnread)).toEqual([true, true]);
  await markRead(db, reader, [reply.entryId, ...ids.slice(38)]);
  expect((await countUnread(db, reader)).talk).toBe(0);
});
