import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { deleteAccount } from "@/lib/accounts/delete-account";
import { endSession, findSignedIn } from "@/lib/accounts/session";
import { accountStore } from "@/lib/accounts/sign-in";
import { signInWithCode } from "@/lib/accounts/sign-in-code";
import { queueSignIn, storedToken } from "@/lib/accounts/sign-in-mail";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { readShownMail } from "@/lib/mail/sending/shown";
import { testDatabase } from "../support/database";
import { columnsHolding } from "../support/scan";
import { addUser, HOUR, must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const MINUTE = 60_000;
const newAddress = () => `${randomUUID()}@vigil.test`;

/** Does what Auth.js does for the sign-in form, and reads the mail after `delay`. */
async function ask(address: string, delay = 0) {
  const token = randomUUID();
  const link = { identifier: address, token: storedToken(services, token) };
  const expires = new Date(services.now().getTime() + 24 * HOUR);
  await accountStore(services).createVerificationToken!({ ...link, expires });
  await queueSignIn(services, address, `https://vigil.example/?token=${token}`);
  services.advance(delay);
  await drainOutbox(services);
  const { text } = (await readShownMail(db, null)).find(({ recipient }) => recipient === address)!;
  const code = /^\d{8}$/m.exec(text)?.[0] ?? "";
  const wrong = code.replace(/^./, (digit) => String((Number(digit) + 1) % 10));
  const useLink = (retryKey?: string) =>
    accountStore(services, { retryKey }).useVerificationToken!(link);
  return { text, code, wrong, useLink };
}

const enter = (address: string, code: string, retryKey?: string) =>
  signInWithCode(services, { address, code }, { retryKey });
const whoIs = (token: string) => findSignedIn(db, { token, now: services.now() });
const saying = (words: string) => ({ ok: false, message: expect.stringContaining(words) });
const DEAD = saying("no longer works");

test("a code signs in once, makes an account if need be, and uses up its link", async () => {
  const [known, fresh] = [await addUser(db, "Ana"), newAddress()];
  for (const person of [known, { email: fresh }]) {
    const { code, useLink } = await ask(person.email);
    const { sessionToken } = must(await enter(person.email, code));
    expect(await whoIs(sessionToken)).toMatchObject(person);
    expect(await enter(person.email, code)).toMatchObject(DEAD);
    expect(await useLink()).toBeNull();
  }
});

test.each([undefined, "a key"])("the link uses up its code (retry key: %s)", async (key) => {
  const address = newAddress();
  const { code, useLink } = await ask(address);
  expect(await useLink(key)).not.toBeNull();
  expect(await enter(address, code, key)).toMatchObject(DEAD);
});

test("a code is for one address, and only the newest works", async () => {
  const [address, other] = [newAddress(), newAddress()];
  const [first, second] = [await ask(address), await ask(address)];
  await ask(other);
  expect(await enter(other, second.code)).toMatchObject(saying("isn't the code"));
  expect(await enter(address, first.code)).toMatchObject(saying("newest mail"));
  expect(await enter(address, second.code)).toMatchObject({ ok: true });
  expect(await first.useLink()).not.toBeNull();
});

test("a code lasts 15 minutes, and a mail that is later than that has only its link", async () => {
  const address = newAddress();
  const inTime = await ask(address);
  services.advance(15 * MINUTE - 1);
  expect(await enter(address, inTime.code)).toMatchObject({ ok: true });
  const { code, useLink } = await ask(address);
  services.advance(15 * MINUTE);
  expect(await enter(address, code)).toMatchObject(DEAD);
  expect(await useLink()).not.toBeNull();

  const { text } = await ask(address, 15 * MINUTE);
  expect(text).toContain("/sign-in/confirm?token=");
  expect(text).not.toContain("code");
});

test("spaces and dashes are ignored, and what can't be a code costs no try", async () => {
  const address = newAddress();
  const { code } = await ask(address);
  for (const typed of ["", "123", "abcdefgh", "1234567\0", "9".repeat(5000), "1 or 1=1"]) {
    expect(await enter(address, typed)).toMatchObject({
      message: "The code is the 8 digits in the mail.",
    });
  }
  const pasted = ` ${code.slice(0, 4)} – ${code.slice(4)}\u200b\n`;
  expect(await enter(address.toUpperCase(), pasted)).toMatchObject({ ok: true });
});

test("of 30 guesses at once five are checked, and then the code is void but not its link", async () => {
  const address = newAddress();
  const { code, wrong, useLink } = await ask(address);
  const answers = await Promise.all(Array.from({ length: 30 }, () => enter(address, wrong)));
  const messages = answers.map((answer) => (answer.ok ? "" : answer.message));
  expect(messages.filter((it) => it.includes("isn't the code"))).toHaveLength(5);
  expect(messages.filter((it) => it.includes("last try"))).toHaveLength(1);
  expect(await enter(address, code)).toMatchObject(DEAD);
  expect(await useLink()).not.toBeNull();
});

test("the right code, sent four times at once, signs in one browser", async () => {
  const address = newAddress();
  const { code } = await ask(address);
  const answers = await Promise.all(["a", "b", "c", "d"].map((key) => enter(address, code, key)));
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
});

test("asking for new codes allows 20 tries a day in all", async () => {
  const address = newAddress();
  for (let mail = 0; mail < 5; mail++) {
    const { wrong } = await ask(address);
    for (let guess = 0; guess < 4; guess++) {
      expect(await enter(address, wrong)).toMatchObject(saying("isn't the code"));
    }
  }
  const { code, useLink } = await ask(address);
  expect(await enter(address, code)).toMatchObject({ code: "rate-limited" });
  expect(await useLink()).not.toBeNull();
  services.advance(24 * HOUR);
  expect(await enter(address, (await ask(address)).code)).toMatchObject({ ok: true });
});

test("a lost answer is repeated only for the same browser, and not after signing out", async () => {
  const address = newAddress();
  const { code } = await ask(address);
  const session = must(await enter(address, code, "mine"));
  expect(must(await enter(address, code, "mine"))).toEqual(session);
  expect(await enter(address, code, "theirs")).toMatchObject(DEAD);
  await endSession(db, session.sessionToken);
  expect(await enter(address, code, "mine")).toMatchObject(DEAD);
});

test("deleting an account voids its code", async () => {
  const { id, email } = await addUser(db, "Bo");
  const { code } = await ask(email);
  must(await deleteAccount(services, id));
  expect(await enter(email, code)).toMatchObject(DEAD);
});

test("once its mail has gone, a code is stored nowhere but in local mode's inbox", async () => {
  const { code } = await ask(newAddress());
  expect((await columnsHolding(db, code)).sort()).toEqual(["shown_mail.html", "shown_mail.text"]);
});
