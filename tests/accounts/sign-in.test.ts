import { describe, expect, test } from "vitest";
import { isLocalRequest } from "@/lib/accounts/local-mode";
import { accountStore, maySendSignIn, returnPath } from "@/lib/accounts/sign-in";
import { address } from "@/lib/platform/mail-address";
import { readSettings } from "@/lib/platform/settings";
import { testDatabase } from "../support/database";
import { HOUR, testServices } from "../support/services";

const db = await testDatabase();

test.each([
  " Ana@Example.ORG ",
  "ana＠example.org",
  "Ana Lee <ana@example.org>",
  "mailto:ana@example.org",
])("%j is Ana's address", (typed) => expect(address.parse(typed)).toBe("ana@example.org"));

test.each(["", "ana", "a@b@c.org", "a@b.org,c@d.org", "a@b.org\r\nBcc: c@d.org", '"a@b"@c.org'])(
  "%j is no address",
  (typed) => expect(address.safeParse(typed).success).toBe(false),
);

test("sign-in mail is limited per address and per client, by the hour", async () => {
  const services = testServices(db, { VIGIL_SIGN_IN_MAILS_PER_CLIENT: "7" });
  const ask = (email: string, client = "one") =>
    maySendSignIn(db, services.settings, { email, client }, services.now());
  for (let n = 0; n < 5; n++) expect((await ask("a@vigil.test")).ok).toBe(true);
  expect(await ask("a@vigil.test")).toMatchObject({
    message: expect.stringContaining("5 sign-in links an hour for one address"),
  });
  expect((await ask("b@vigil.test")).ok).toBe(true);
  expect(await ask("c@vigil.test")).toMatchObject({
    message: expect.stringContaining("from one network"),
  });
  expect((await ask("c@vigil.test", "two")).ok).toBe(true);
  services.advance(HOUR);
  expect((await ask("a@vigil.test")).ok).toBe(true);
});

test("a link whose answer was lost works again, briefly, and only in the browser that used it", async () => {
  const services = testServices(db);
  const link = { identifier: "a@vigil.test", token: "mailed" };
  const inMinutes = (minutes: number) => new Date(services.now().getTime() + minutes * 60_000);
  await accountStore(services).createVerificationToken!({ ...link, expires: inMinutes(600) });
  const use = (key?: string) =>
    accountStore(services, { retryKey: key }).useVerificationToken!(link);
  const used = { ...link, expires: inMinutes(10) };

  expect(await use("mine")).toEqual(used);
  expect([await use("theirs"), await use()]).toEqual([null, null]);
  services.advance(5 * 60_000);
  expect(await use("mine")).toEqual(used);
});

test("signing in returns only to this site", () => {
  expect(returnPath("/join/abc?x=1")).toBe("/join/abc?x=1");
  for (const path of [
    "//vigil.test",
    "/\\vigil.test",
    "https://vigil.test",
    "/\t/vigil.test",
    null,
  ]) {
    expect(returnPath(path)).toBe("/");
  }
});

describe("local mode", () => {
  const env = { AUTH_URL: "http://localhost:3000", AUTH_SECRET: "s", VIGIL_LOCAL_KEY: "key" };
  const allows = (headers: object, key = "key", more = {}) =>
    isLocalRequest(
      readSettings({ ...env, ...more }),
      new Headers({ host: "localhost:3000", ...headers }),
      key,
    );

  test("opens its inbox to this machine, with the key", () => {
    expect(allows({ "x-forwarded-for": "::ffff:127.0.0.1", origin: "http://localhost:3000" })).toBe(
      true,
    );
    expect(allows({}, "guess")).toBe(false);
    expect(allows({}, "")).toBe(false);
  });

  test.each([
    { host: "vigil.test" },
    { origin: "http://vigil.test" },
    { "x-forwarded-host": "vigil.test" },
    { "x-forwarded-for": "203.0.113.9, 127.0.0.1" },
    { forwarded: "for=203.0.113.9" },
  ])("refuses a request with %o", (headers) => expect(allows(headers)).toBe(false));

  test("is off once there is real mail, whatever key was left in the settings", () => {
    expect(allows({}, "key", { SMTP_URL: "smtp://127.0.0.1:25" })).toBe(false);
  });

  test("doesn't stand in for a setting that a public server lacks", () => {
    expect(() => readSettings({ ...env, AUTH_URL: "https://vigil.test" })).toThrow(
      "SMTP_URL is not set",
    );
    expect(() => readSettings({ SMTP_URL: "smtp://127.0.0.1" })).toThrow(
      "AUTH_URL is not set. AUTH_SECRET is not set",
    );
  });
});
