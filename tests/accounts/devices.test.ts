import { expect, test } from "vitest";
import { deviceName } from "@/app/_request/browser";
import { readDevices, signOutDevices } from "@/lib/accounts/devices";
import { downloadOwnData } from "@/lib/accounts/own-data";
import { findSignedIn } from "@/lib/accounts/session";
import { accountStore } from "@/lib/accounts/sign-in";
import { startSession } from "@/lib/accounts/start-session";
import { DAY } from "@/lib/platform/time";
import { testDatabase } from "../support/database";
import { addUser, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const as = (token: string) => ({ token, now: services.now() });
const names = async (token: string) => (await readDevices(db, as(token))).map(({ name }) => name);

async function signIn(userId: string, device: string | null) {
  return (await startSession(services, userId, "a proof", { device })).sessionToken;
}

test("an account lists its live sessions, this one first, and none of their tokens", async () => {
  const { id } = await addUser(db, "Ana");
  await signIn(id, "Expired");
  services.advance(80 * DAY);
  const tokens = [await signIn(id, "Desk"), await signIn(id, "Tablet")];
  services.advance(11 * DAY);
  tokens.push(await signIn(id, "Phone"), await signIn((await addUser(db, "Bo")).id, "Bo's"));

  const devices = await readDevices(db, as(tokens[0]!));
  expect(devices).toMatchObject([
    { name: "Desk", isThisOne: true },
    { name: "Phone", isThisOne: false, idleDays: 0 },
    { name: "Tablet", isThisOne: false, idleDays: 11 },
  ]);
  const download = await downloadOwnData(services, id).text();
  expect(JSON.parse(download).devices).toContainEqual(expect.objectContaining({ device: "Phone" }));
  for (const token of tokens) expect(JSON.stringify(devices) + download).not.toContain(token);
});

test("it signs out one other device or all of them, and never someone else's", async () => {
  const [ana, bo] = [await addUser(db, "Ana"), await addUser(db, "Bo")];
  const [desk, phone] = [await signIn(ana.id, "Desk"), await signIn(ana.id, "Phone")];
  await signIn(ana.id, "Tablet");
  const bos = await signIn(bo.id, "Bo's");
  const phoneId = (await readDevices(db, as(phone)))[0]!.id;

  await signOutDevices(db, as(bos), phoneId);
  expect(await names(desk)).toHaveLength(3);
  await signOutDevices(db, as(desk), phoneId);
  expect(await findSignedIn(db, as(phone))).toBeNull();
  await signOutDevices(db, as(phone), "others");
  expect(await names(desk)).toEqual(["Desk", "Tablet"]);
  await signOutDevices(db, as(desk), "others");
  expect([await names(desk), await names(bos)]).toEqual([["Desk"], ["Bo's"]]);
});

test("a browser that signs in again, or retries its link, is still one device", async () => {
  const { id: userId, email } = await addUser(db, "Ana");
  const formerToken = await signIn(userId, "Desk");
  const link = { identifier: email, token: "mailed", expires: new Date("2999") };
  await accountStore(services).createVerificationToken!(link);
  async function useLink() {
    const store = accountStore(services, { device: "Desk", retryKey: "key", formerToken });
    await store.useVerificationToken!(link);
    return store.createSession!({ userId, sessionToken: "unused", expires: link.expires });
  }
  await useLink();
  expect(await names((await useLink()).sessionToken)).toEqual(["Desk"]);
});

test("a session without a name gets one when it is renewed", async () => {
  const sessionToken = await signIn((await addUser(db, "Ana")).id, null);
  const expires = new Date(services.now().getTime() + DAY);
  for (const device of ["Desk", "Other"]) {
    await accountStore(services, { device }).updateSession!({ sessionToken, expires });
  }
  expect(await names(sessionToken)).toEqual(["Desk"]);
});

test.each([
  [
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1",
    "Safari on iPhone",
  ],
  ["Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0", "Firefox on Android"],
  [
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36",
    "Chrome on Mac",
  ],
  ["something else", null],
])("%s is named %s", (agent, name) => {
  expect(deviceName(new Headers({ "user-agent": agent }))).toBe(name);
});
