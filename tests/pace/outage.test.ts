import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { testDatabase } from "../support/database";
import type { Person } from "../support/game";
import { testServices } from "../support/services";
import { startSmtp, type TestSmtp } from "../support/smtp";
import { awaitingAna } from "./support";

const db = await testDatabase();
let smtp: TestSmtp;

beforeEach(async () => {
  smtp = await startSmtp();
  vi.spyOn(console, "error").mockImplementation(() => undefined);
  await db.deleteFrom("games").execute();
});
afterEach(async () => {
  await smtp.stop();
  vi.restoreAllMocks();
});

const mailsTo = ({ email }: Person) =>
  smtp.received.filter(({ recipients }) => recipients.includes(email));

test.each([
  { turnHours: 48, days: 1 },
  { turnHours: 12, days: 1 },
  { turnHours: 48, days: 4 },
])(
  "SMTP down for $days days, a daily tick, $turnHours hours a turn: all are mailed before any default",
  async ({ turnHours, days }) => {
    await smtp.stop();
    const services = testServices(db, { SMTP_URL: smtp.url });
    const game = await awaitingAna(services, { turnHours, autoDefault: true });
    await game.challenge(game.bo);
    await drainOutbox(services);
    const players = [game.ana, game.bo];

    for (let day = 0; day < days; day++) await game.wait(24);
    expect(smtp.received).toEqual([]);
    expect((await game.table()).turns).toMatchObject([{ warnedAt: null }, { warnedAt: null }]);

    await smtp.start();
    await game.wait(24);
    for (const player of players) {
      expect(await game.turnsOf(player)).toMatchObject([{ warnedAt: services.now() }]);
      expect(mailsTo(player)).toMatchObject([{ subject: expect.stringMatching(/turn to/) }]);
      expect(await game.actedBy("default", player)).toEqual([]);
    }

    await game.bo.move("play-card");
    await game.wait(24);
    expect((await game.actedBy("default", game.ana))[0]).toEqual({ createdAt: services.now() });
    expect(mailsTo(game.ana).at(-1)?.subject).toBe(
      "The Long Night: a safe default was taken for you",
    );
    expect(await game.actedBy("default", game.bo)).toEqual([]);
  },
);

test("a reminder that its mailbox refuses for good counts as declined, and stalls nothing", async () => {
  const game = await awaitingAna(testServices(db, { SMTP_URL: smtp.url }), { autoDefault: true });
  smtp.refuse(550, { to: game.ana.email });
  await game.wait(24);
  expect(await game.actedBy("default", game.ana)).toEqual([]);
  await game.wait(24);
  expect(await game.turnsOf(game.ana)).toEqual([]);
  expect(mailsTo(game.ana)).toEqual([]);
});
