import { expect, test } from "vitest";
import { findSignedIn } from "@/lib/accounts/session";
import { startSession } from "@/lib/accounts/start-session";
import { readSuspended, restoreAccount, suspendAccount } from "@/lib/operator/suspend";
import { handOver, takeOver } from "@/lib/seats/hand-over";
import { inviteByMail } from "@/lib/seats/invite";
import { writePost } from "@/lib/timeline/write-post";
import { scriptFor } from "../api/client";
import { postOffice } from "../mail/post-office";
import { answering } from "../mail/replies/support";
import { must } from "../support/services";

const open = postOffice();
const saying = (words: string) => ({ ok: false, message: expect.stringContaining(words) });

test("a suspension stops sessions, tokens, replies and mail, and can be undone", async () => {
  const game = await answering(open);
  const { services, db, ana, bo, reply, mailFor } = game;
  const script = await scriptFor(services, ana.caller);
  const signIn = async () => (await startSession(services, ana.userId, "", {})).sessionToken;
  const isIn = async (token: string) => !!(await findSignedIn(db, { token, now: services.now() }));
  const subjects = async () => (await mailFor(ana)).map(({ subject }) => subject);
  const before = await signIn();
  expect(await isIn(before)).toBe(true);

  must(await suspendAccount(services, ` ${ana.email.toUpperCase()}`));
  must(await suspendAccount(services, ana.email));
  await game.mention(ana, "Are you there?");
  expect(await subjects()).toEqual(["Your Vigil account is suspended"]);
  expect(await readSuspended(db)).toEqual([{ email: ana.email, suspendedAt: services.now() }]);
  // As from a sign-in that was under way.
  const during = await signIn();
  expect([await isIn(before), await isIn(during)]).toEqual([false, false]);
  expect((await script.get()).status).toBe(401);
  expect(await reply("Mara waits.")).toBe("suspended");
  expect(await game.draft()).toBeUndefined();
  expect((await mailFor(ana))[0]?.text).toContain("Your account is suspended.");

  expect((await game.waitsFor()).join()).not.toContain("Ana");
  expect(await bo.reads()).toContain("Ana has gone quiet. Play goes on until they are back.");
  expect(await game.gm.try(handOver, { seatId: ana.seatId })).toMatchObject(
    saying("can't sign in"),
  );

  must(await restoreAccount(services, ana.email));
  expect(await subjects()).toEqual(["Your Vigil account is open again"]);
  expect([await isIn(before), await isIn(during)]).toEqual([false, false]);
  expect(await isIn(await signIn())).toBe(true);
  expect((await script.get()).status).toBe(200);
  expect(await reply("Mara waits.")).toBe("posted");
  expect(await bo.reads()).toContain("Ana is back.");
});

test("a suspended GM's heir is told, and can take over at once", async () => {
  const { services, gm, ana, bo, drain, skipOpening } = await open();
  await skipOpening();
  await gm.do(inviteByMail, { addresses: "target@vigil.test" });
  must(await suspendAccount(services, gm.email));
  const mails = await drain();
  expect(mails.flatMap(({ recipients }) => recipients).sort()).toEqual([ana.email, gm.email]);
  expect(mails.find(({ recipients }) => recipients[0] === ana.email)?.text).toContain(
    "Gil can't sign in at present.",
  );
  expect((await bo.try(takeOver, {})).ok).toBe(false);
  expect(await ana.seatView()).toMatchObject({ canTakeOver: true, isGmLockedOut: true });
  await ana.do(takeOver, {});
  expect(await bo.seatView()).toMatchObject({ canTakeOver: false, isGmLockedOut: false });
  expect((await drain()).flatMap(({ recipients }) => recipients)).not.toContain(gm.email);
});

test("a GM who is restored before anyone takes over keeps the game", async () => {
  const { services, gm, ana } = await open();
  must(await suspendAccount(services, gm.email));
  must(await restoreAccount(services, gm.email));
  expect(await ana.try(takeOver, {})).toMatchObject(saying("you can in 14 days"));
  await gm.do(writePost, { body: "The lamp steadies." });
});

test("an operator, an unknown address and a non-address are refused by name", async () => {
  const { services, gm } = await open();
  services.settings.operators = [gm.email];
  expect(await suspendAccount(services, gm.email)).toMatchObject(saying("VIGIL_OPERATORS"));
  expect(await suspendAccount(services, "no@vigil.test")).toMatchObject(saying("no@vigil.test"));
  expect(await suspendAccount(services, "Gil")).toMatchObject(saying("name@example.org"));
});
