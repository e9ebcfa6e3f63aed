import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { createAccount } from "@/lib/accounts/create-account";
import { joinByPass } from "@/lib/accounts/join-by-pass";
import { accountStore } from "@/lib/accounts/sign-in";
import { signInWithCode } from "@/lib/accounts/sign-in-code";
import { queueSignIn, storedToken } from "@/lib/accounts/sign-in-mail";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { readShownMail } from "@/lib/mail/sending/shown";
import { restoreAccount, suspendAccount } from "@/lib/operator/suspend";
import { addInvitation, invitationPath } from "@/lib/seats/invitations";
import { inviteByMail, revokeInvitation } from "@/lib/seats/invite";
import { testDatabase } from "../support/database";
import { newGame } from "../support/game";
import { addUser, HOUR, must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db, { VIGIL_SIGN_UP: "invited", VIGIL_OPERATORS: "op@vigil.test" });
const { gameId, gm } = await newGame(testServices(db));
const newAddress = () => `${randomUUID()}@vigil.test`;
const newLink = () => addInvitation(db, { gameId, role: "spectator", email: null }, services.now());
const enter = (address: string, code: string) => signInWithCode(services, { address, code }, {});
const saying = (words: string) => ({ ok: false, message: expect.stringContaining(words) });
const UNINVITED = "by invitation only";

async function lastMailTo(address: string) {
  await drainOutbox(services);
  return (await readShownMail(db, null)).find(({ recipient }) => recipient === address)!;
}

/** Does what Auth.js does for a sign-in form that leads to `next`, and reads the mail. */
async function ask(address: string, next = "/") {
  await drainOutbox(services);
  const token = randomUUID();
  const link = { identifier: address, token: storedToken(services, token) };
  const expires = new Date(services.now().getTime() + 24 * HOUR);
  await accountStore(services).createVerificationToken!({ ...link, expires });
  const query = new URLSearchParams({ token, callbackUrl: `https://vigil.example${next}` });
  await queueSignIn(services, address, `https://vigil.example/?${query}`);
  const { text } = await lastMailTo(address);
  const useLink = () => accountStore(services).useVerificationToken!(link);
  return { text, token, code: /^\d{8}$/m.exec(text)?.[0] ?? "", useLink };
}

test.each(["/", "/join/made-up", "/games/new"])(
  "a stranger on the way to %s gets no account",
  async (next) => {
    const address = newAddress();
    const { text, token, code, useLink } = await ask(address, next);
    expect(text).toContain(UNINVITED);
    expect([code, text.includes(token), await useLink()]).toEqual(["", false, null]);
    await expect(createAccount(services, address)).rejects.toThrow("may not sign in");
  },
);

test("wrong codes get the same answers with an account, without one, or suspended", async () => {
  const [known, suspended] = [await addUser(db, "Ana"), await addUser(db, "Bo")];
  must(await suspendAccount(services, suspended.email));
  const answers = [];
  for (const address of [known.email, newAddress(), suspended.email]) {
    const wrong = (await ask(address)).code === "00000000" ? "11111111" : "00000000";
    const tries = [];
    for (let time = 0; time < 6; time++) tries.push(await enter(address, wrong));
    answers.push(tries);
  }
  expect(answers[0]![0]).toMatchObject(saying("That isn't the code"));
  expect(answers.slice(1)).toEqual([answers[0], answers[0]]);
});

test("an operator, an existing account and an address invited by mail all get in", async () => {
  const invited = newAddress();
  await gm.do(inviteByMail, { addresses: invited });
  for (const address of ["op@vigil.test", (await addUser(db, "Cy")).email, invited]) {
    must(await enter(address, (await ask(address)).code));
  }
});

test("a mailed invitation's own button makes the account", async () => {
  const address = newAddress();
  await gm.do(inviteByMail, { addresses: address });
  const { pathname, searchParams } = new URL((await lastMailTo(address)).link!.url);
  const link = { token: pathname.replace("/join/", ""), pass: searchParams.get("pass")! };
  must(await joinByPass(services, { ...link, name: "Di" }, {}));
});

test("an invitation link admits by code or by link, even after asking again from elsewhere", async () => {
  const path = invitationPath(await newLink());
  const [one, other] = [newAddress(), newAddress()];
  expect(await (await ask(one, `${path}?from=forum`)).useLink()).not.toBeNull();
  await ask(other, path);
  must(await enter(other, (await ask(other)).code));
});

test("a link that is withdrawn before the mail is used admits nobody", async () => {
  const [invitation, address] = [await newLink(), newAddress()];
  const { code, useLink } = await ask(address, invitationPath(invitation));
  await gm.do(revokeInvitation, { invitationId: invitation.id });
  expect(await enter(address, code)).toMatchObject(saying(UNINVITED));
  expect(await useLink()).toBeNull();
});

test("a suspended GM can't sign in, nor come back through their own link", async () => {
  const path = invitationPath(await newLink());
  const earlier = await ask(gm.email);
  must(await suspendAccount(services, gm.email));
  expect(await enter(gm.email, earlier.code)).toMatchObject(saying("suspended"));
  const { text, code, useLink } = await ask(gm.email);
  expect([text, code, await useLink()]).toEqual([expect.stringContaining("suspended"), "", null]);
  expect((await ask(newAddress(), path)).text).toContain(UNINVITED);

  must(await restoreAccount(services, gm.email));
  expect(await earlier.useLink()).toBeNull();
  must(await enter(gm.email, (await ask(gm.email)).code));
});
