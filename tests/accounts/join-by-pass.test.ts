import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { createAccount } from "@/lib/accounts/create-account";
import { joinByPass, passAdmits } from "@/lib/accounts/join-by-pass";
import { nameFromAddress } from "@/lib/accounts/profile";
import { findSignedIn } from "@/lib/accounts/session";
import { gmOf, seatOf } from "@/lib/game/loaded-game";
import { findUserIdByEmail } from "@/lib/mail/preferences/addressee";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { readShownMail } from "@/lib/mail/sending/shown";
import { DAY } from "@/lib/platform/time";
import { addInvitation, openInvitations } from "@/lib/seats/invitations";
import { inviteByMail, revokeInvitation } from "@/lib/seats/invite";
import { joinGame } from "@/lib/seats/join-game";
import { offerSeat } from "@/lib/seats/manage";
import { outboxRow } from "@/lib/transaction/outbox-row";
import { testDatabase } from "../support/database";
import { newGame } from "../support/game";
import { columnsHolding } from "../support/scan";
import { addUser, must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const newAddress = () => `${randomUUID()}@vigil.test`;
const game = await newGame(services);

async function linkMailedTo(email: string) {
  await drainOutbox(services);
  const mail = (await readShownMail(db, null)).find(({ recipient }) => recipient === email);
  const { pathname, searchParams } = new URL(mail!.link!.url);
  return { token: pathname.replace("/join/", ""), pass: searchParams.get("pass") ?? "" };
}

async function invite(email = newAddress()) {
  await game.gm.do(inviteByMail, { addresses: email, role: "spectator" });
  return { email, ...(await linkMailedTo(email)) };
}

const press = (link: { token: string; pass: string }, retryKey?: string, name = "Di") =>
  joinByPass(services, { ...link, name }, { retryKey });
const REFUSED = { ok: false, message: expect.stringContaining("Sign in with your address") };

test("one button makes the account, seats it and signs it in, however often the page was opened", async () => {
  const link = await invite();
  expect([await passAdmits(services, link), await passAdmits(services, link)]).toEqual([
    true,
    true,
  ]);
  expect(await findUserIdByEmail(db, link.email)).toBeFalsy();

  const { session } = must(await press(link));
  const user = await findSignedIn(db, { token: session.sessionToken, now: services.now() });
  expect(user).toMatchObject({ email: link.email, name: "Di" });
  expect(seatOf(await game.table(), user!.id)).toMatchObject({ role: "spectator" });
  expect(await passAdmits(services, link)).toBe(false);
  expect(await press(link)).toMatchObject(REFUSED);
});

test("it works for one of several browsers at once, and again only as that one's prompt retry", async () => {
  const link = await invite();
  const keys = ["a", "b", "c"];
  const answers = await Promise.all(keys.map((key) => press(link, key)));
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
  const won = answers.findIndex(({ ok }) => ok);
  expect(await press(link, keys[won])).toEqual(answers[won]);
  services.advance(10 * 60_000);
  expect(await press(link, keys[won])).toMatchObject(REFUSED);
});

test("it never signs in to an account, whether that was made before the mail or after", async () => {
  const before = await invite((await addUser(db, "Di")).email);
  expect(before.pass).toBe("");
  const since = await invite();
  const userId = (await createAccount(services, since.email))!;
  for (const link of [before, since]) {
    expect(await passAdmits(services, link)).toBe(false);
    expect(await press(link, "key")).toMatchObject(REFUSED);
  }
  expect(await joinGame(services, userId, { ...since, name: "Di" })).toMatchObject({ ok: true });
});

test("after a week it is an ordinary invitation, and a new mail doesn't revive the old link", async () => {
  const link = await invite();
  services.advance(7 * DAY - 1);
  expect(await passAdmits(services, link)).toBe(true);
  services.advance(1);
  expect(await press(link)).toMatchObject(REFUSED);
  const again = await invite(link.email);
  expect([await passAdmits(services, link), await passAdmits(services, again)]).toEqual([
    false,
    true,
  ]);
  const { id } = await addUser(db, "Di");
  expect(await joinGame(services, id, { ...link, name: "Di" })).toMatchObject({ ok: true });
});

test("a refusal leaves no account, and a bad name doesn't use the link up", async () => {
  const link = await invite();
  expect(await press(link, "key", " ")).toMatchObject({ message: "The name can't be empty." });
  expect(await passAdmits(services, link)).toBe(true);
  const open = await openInvitations(db, gmOf(await game.table()));
  await game.gm.do(revokeInvitation, {
    invitationId: open.find(({ token }) => token === link.token)!.id,
  });
  expect(await press(link)).toMatchObject({ message: expect.stringContaining("withdrawn") });
  expect(await findUserIdByEmail(db, link.email)).toBeFalsy();
});

test("the pass is only in the mail: nothing that the GM has will do instead", async () => {
  const email = newAddress();
  const { path } = await game.gm.do(offerSeat, { seatId: game.cy.seatId, address: email });
  const link = await linkMailedTo(email);
  expect(path).toBe(`/join/${link.token}`);
  const holders = await columnsHolding(db, link.pass);
  expect(holders.filter((column) => !column.startsWith("shown_mail."))).toEqual([]);
  for (const pass of ["", link.token, (await invite()).pass]) {
    expect(await press({ ...link, pass })).toMatchObject(REFUSED);
  }
  expect(await press(link)).toMatchObject({ ok: true });
});

test("an invitation from before there were passes gets none, even if it is mailed only now", async () => {
  const [{ gameId }, email] = [game, newAddress()];
  const { id } = await addInvitation(db, { gameId, role: "player", email }, services.now());
  const intent = { kind: "invitation", invitationId: id } as const;
  await db
    .insertInto("outbox")
    .values(outboxRow({ gameId, address: email }, intent, services.now()))
    .execute();
  const link = await linkMailedTo(email);
  expect(link.pass).toBe("");
  await invite(email);
  expect(await press(link)).toMatchObject(REFUSED);
});

test.each([
  ["dee.lark@example.org", "Dee"],
  ["99zoë+games@example.org", "Zoë"],
  ["12345@example.org", ""],
])("the name suggested to %s is %j", (email, name) => expect(nameFromAddress(email)).toBe(name));
