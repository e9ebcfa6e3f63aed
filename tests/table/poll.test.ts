import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { findSignedIn, sessionCookie } from "@/lib/accounts/session";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { readPoll } from "@/lib/table/poll";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { HOUR, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);

async function signIn(userId: string) {
  const token = randomUUID();
  const expires = new Date(services.now().getTime() + HOUR);
  await db.insertInto("Session").values({ sessionToken: token, userId, expires }).execute();
  return { token, now: services.now() };
}

test("a session names its person until it expires", async () => {
  const { ana } = await gameInPlay(services);
  const { token, now } = await signIn(ana.userId);
  expect(await findSignedIn(db, { token, now })).toMatchObject({ email: ana.email });
  expect(await findSignedIn(db, { token, now: new Date(now.getTime() + HOUR) })).toBeNull();
  expect(await findSignedIn(db, { token: randomUUID(), now })).toBeNull();
});

test("its cookie has the name that Auth.js gives it", () => {
  expect(sessionCookie("http://localhost:3000")).toBe("authjs.session-token");
  expect(sessionCookie("https://vigil.test")).toBe("__Secure-authjs.session-token");
});

test("a poll tells the signed out from the unseated, and both from news and waiting mail", async () => {
  const { ana, bo } = await gameInPlay(services);
  const session = await signIn(ana.userId);
  const { pulse } = await readPoll(db, session, ana);
  await bo.do(writeTalk, { channel: "talk", body: "Anyone there?" });
  expect(await readPoll(db, session, ana)).toEqual({
    isSignedIn: true,
    pulse: Number(pulse) + 1,
    isMailDue: true,
  });
  await drainOutbox(services);
  expect((await readPoll(db, session, ana)).isMailDue).toBe(false);

  for (const seat of [bo, { gameId: "nonsense", seatId: "" }]) {
    expect(await readPoll(db, session, seat)).toMatchObject({ isSignedIn: true, pulse: null });
  }
  const stranger = { ...session, token: randomUUID() };
  expect(await readPoll(db, stranger, ana)).toMatchObject({ isSignedIn: false, pulse: null });
});
