import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { readOutboxReport } from "@/lib/operator/outbox";
import { readSiteUsage } from "@/lib/operator/storage";
import { writePost } from "@/lib/timeline/write-post";
import { MINUTE, postOffice } from "../mail/post-office";
import { newGame } from "../support/game";

const open = postOffice();

test("storage is added up by game and by account, largest first", async () => {
  const { services, db, gameId, gm, ana, bo } = await open();
  const small = await newGame(services);
  const before = await readSiteUsage(db);
  await ana.do(writePost, { body: "x".repeat(5000) });
  const picture = { mediaType: "image/png", width: 1, height: 1, bytes: Buffer.alloc(50_000) };
  await db
    .insertInto("pictures")
    .values({ id: randomUUID(), gameId, userId: bo.userId, ...picture })
    .execute();

  const { total, games, accounts, gameCount, accountCount } = await readSiteUsage(db);
  expect([total - before.total, gameCount, accountCount]).toEqual([90_000, 2, 8]);
  expect(games).toMatchObject([
    { id: gameId, gm: gm.email, people: 4, pictures: 50_000, total },
    { id: small.gameId, total: 0 },
  ]);
  expect(accounts.slice(0, 2)).toMatchObject([
    { email: bo.email, games: 1, pictures: 50_000 },
    { email: ana.email, pictures: 0, text: expect.closeTo(5000, -3) },
  ]);
});

test("the outbox's troubles name the recipient and the cause, and quote no mail", async () => {
  const { services, db, ana, bo, cy, memberOf, owe } = await open();
  const report = () => readOutboxReport(db, services.now());
  const mark = async (who: typeof ana, columns: object) =>
    db
      .updateTable("outbox")
      .set(columns)
      .where("memberId", "=", await memberOf(who))
      .execute();
  const settled = { status: "failed", settledAt: services.now() } as const;
  await mark(ana, { ...settled, problem: "554 5.7.1 Spam: The Long Night, The lamp gutters" });
  await mark(bo, { problem: "No answer from the mail server (ETIMEDOUT)." });
  await mark(cy, { ...settled, status: "sent" });
  await owe("new@vigil.test", { kind: "sign-in", link: "https://vigil.example/?token=secret" });
  await db
    .updateTable("outbox")
    .set({ ...settled, problem: "550 Blocked https://vigil.example/?token=secret for now" })
    .where("address", "=", "new@vigil.test")
    .execute();

  const { troubles, ...counts } = await report();
  expect(counts).toEqual({ sent: 1, waiting: 1, late: 0, failed: 2 });
  expect(Object.fromEntries(troubles.map((it) => [it.to, [it.problem, it.isWaiting]]))).toEqual({
    [ana.email]: [
      "The mail server answered 554 5.7.1: the sender or the mail is not allowed.",
      false,
    ],
    [bo.email]: ["No answer from the mail server (ETIMEDOUT).", true],
    "new@vigil.test": ["550 Blocked (a link) for now", false],
  });
  await mark(ana, { problem: "Your mail “The Long Night” was returned." });
  expect(JSON.stringify(await report())).not.toContain("The Long Night");
  services.advance(8 * 24 * 60 * MINUTE);
  expect(await report()).toMatchObject({
    sent: 0,
    late: 1,
    failed: 0,
    troubles: [{ to: bo.email }],
  });
});
