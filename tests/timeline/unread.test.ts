import fc from "fast-check";
import { expect, test } from "vitest";
import { readMyGames } from "@/lib/accounts/my-games";
import { playXCard } from "@/lib/safety/x-card";
import { markRead, markReadTo, markUnreadFrom } from "@/lib/timeline/mark-read";
import { readTimeline } from "@/lib/timeline/page";
import { countUnread } from "@/lib/timeline/unread";
import { writePost } from "@/lib/timeline/write-post";
import { writeReply } from "@/lib/timeline/write-reply";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { gameInPlay, type Person } from "../support/game";
import { HOUR, testServices } from "../support/services";
import { copies } from "./copies";

const db = await testDatabase();
const services = testServices(db);

async function entriesOf(who: Person) {
  const { blocks } = await readTimeline(db, await who.reader(), "story");
  return blocks.flatMap(({ entries }) => entries);
}
const unreadOf = async (who: Person) =>
  (await entriesOf(who)).flatMap(({ id, isUnread }) => (isUnread ? id : []));
const storedFor = async (who: Person) =>
  db
    .selectFrom("members")
    .select(["readMarks", "readRanges"])
    .where("id", "=", (await who.reader()).memberId)
    .executeTakeFirstOrThrow();

/** A game in which Bo has read everything but these posts of Ana's. */
async function backlog(posts: number) {
  const game = await gameInPlay(services);
  const reader = await game.bo.reader();
  await markRead(db, reader, await unreadOf(game.bo));
  const { entryId } = await game.ana.do(writePost, { body: "First." });
  const ids = [entryId, ...(await copies(db, entryId, Array(posts - 1).fill("More.")))];
  return { ...game, reader, ids };
}

test("of 100 unread, only those seen are read, and every count agrees", async () => {
  const { bo, reader, ids } = await backlog(100);
  await markRead(db, reader, [ids[0]!, ids[50]!, ids[98]!, ids[99]!]);
  services.advance(48 * HOUR);
  const left = [...ids.slice(1, 50), ...ids.slice(51, 98)];
  expect(await unreadOf(bo)).toEqual(left);
  const { unread, catchUp } = await bo.page();
  expect(unread).toEqual({ story: 96, talk: 0, huddle: 0 });
  expect(catchUp.absence).toMatchObject({ posts: 96, firstId: ids[1] });
  expect(await readMyGames(db, bo.userId)).toMatchObject([{ unread: 96 }]);
});

test("ranges fold into the mark, over one's own posts, whispers and other channels", async () => {
  const { ana, bo, cy, reader, ids, table } = await backlog(2);
  await bo.do(writePost, { body: "Mine." });
  await ana.do(writePost, { body: "Psst.", whisperTo: [cy.seatId] });
  await ana.do(writeTalk, { channel: "talk", body: "Hello." });
  const { entryId } = await ana.do(writePost, { body: "Last." });
  await markRead(db, reader, [entryId]);
  expect((await storedFor(bo)).readRanges.story).toHaveLength(1);
  await markRead(db, reader, ids);
  expect(await storedFor(bo)).toEqual({
    readMarks: { story: (await table()).game.lastEntry },
    readRanges: { story: [] },
  });
  expect(await countUnread(db, reader)).toEqual({ story: 0, talk: 1, huddle: 0 });
});

test("a mark that an older version moves means what it did, whatever the ranges", async () => {
  const { bo, reader, ids, table } = await backlog(10);
  await markRead(db, reader, [ids[2]!, ids[5]!, ids[6]!, ids[8]!]);
  const readMarks = JSON.stringify({ story: (await table()).game.lastEntry - 4 });
  await db.updateTable("members").set({ readMarks }).where("id", "=", reader.memberId).execute();
  expect(await unreadOf(bo)).toEqual([ids[7], ids[9]]);
  expect((await countUnread(db, reader)).story).toBe(2);
  await markRead(db, reader, [ids[7]!]);
  expect(await unreadOf(bo)).toEqual([ids[9]]);
});

test("too many ranges are forgotten as unread, never as read", async () => {
  const { bo, reader, ids } = await backlog(500);
  await markRead(
    db,
    reader,
    ids.filter((_, at) => at % 2 === 1),
  );
  expect((await storedFor(bo)).readRanges.story).toHaveLength(200);
  expect((await countUnread(db, reader)).story).toBe(300);
});

test("no mark stops at the X-card's notice, which is read with the next entry", async () => {
  const { ana, bo, cy, reader, ids } = await backlog(1);
  await bo.do(playXCard, {});
  const notice = (await unreadOf(bo)).at(-1)!;
  const before = await storedFor(bo);
  await markRead(db, reader, [notice]);
  expect(await markReadTo(db, reader, notice)).toMatchObject({ ok: false });
  expect(await storedFor(bo)).toEqual(before);
  expect((await readTimeline(db, reader, "story")).latest).toBe(ids[0]);

  const next = await ana.do(writePost, { body: "Psst.", whisperTo: [bo.seatId] });
  await markRead(db, reader, [next.entryId]);
  expect(await unreadOf(bo)).toEqual(ids);
  for (const mark of [markReadTo, markUnreadFrom]) {
    expect(await mark(db, await cy.reader(), next.entryId)).toMatchObject({ code: "not-found" });
  }
});

test("any run of reading, skipping and setting back leaves exactly the right posts unread", async () => {
  const { ana, bo, cy, reader, ids } = await backlog(1);
  const added = [...ids];
  const theirs = new Set(ids);
  for (let at = 1; at < 14; at++) {
    const writer = at % 5 === 0 ? bo : ana;
    const { entryId } = await (at % 3 === 0
      ? writer.do(writeReply, { entryId: added[at % 2]!, body: "A late reply." })
      : writer.do(writePost, { body: "A post." }));
    added.push(entryId);
    if (writer === ana) theirs.add(entryId);
    if (at % 4 === 0) await ana.do(writePost, { body: "Psst.", whisperTo: [cy.seatId] });
  }
  const onPage = (await entriesOf(bo)).map(({ id }) => id).filter((id) => added.includes(id));
  expect(onPage).toHaveLength(14);

  const step = fc.tuple(fc.constantFrom("see", "see", "skip", "back"), fc.constantFrom(...added));
  let unread = [...added];
  for (const [does, id] of fc.sample(step, { seed: 1, numRuns: 60 })) {
    if (does === "see") {
      await markRead(db, reader, [id]);
      unread = unread.filter((each) => each !== id);
    } else if (does === "skip") {
      await markReadTo(db, reader, id);
      unread = unread.filter((each) => added.indexOf(each) > added.indexOf(id));
    } else {
      await markUnreadFrom(db, reader, id);
      unread = [...unread, ...onPage.slice(onPage.indexOf(id))];
    }
    const expected = onPage.filter((each) => theirs.has(each) && unread.includes(each));
    expect(await unreadOf(bo)).toEqual(expected);
    expect((await countUnread(db, reader)).story).toBe(expected.length);
  }
});
