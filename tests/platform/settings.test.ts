import { describe, expect, test } from "vitest";
import { isFromThisComputer } from "@/lib/accounts/local-mode";
import { readSettings, serverSettings } from "@/lib/platform/settings";

const hosted = {
  AUTH_URL: "https://vigil.example.org",
  AUTH_SECRET: "hunter2",
  CRON_SECRET: "hunter2",
  SMTP_URL: "smtps://vigil:hunter2@mail.example.org",
  DATABASE_URL: "postgres://vigil:hunter2@db.example.org/vigil",
};
const local = { AUTH_URL: "http://localhost:3000", AUTH_SECRET: "s", VIGIL_LOCAL_KEY: "key" };

describe("a server that the launcher did not start", () => {
  test.each([
    {},
    { AUTH_URL: "https://vigil.example.org/api/auth" },
    { DATABASE_URL: "" },
    { VERCEL: "1", DATABASE_URL: "", POSTGRES_URL: hosted.DATABASE_URL },
    { MAIL_FROM: '"Vigil, by post" <vigil@example.org>\n', VIGIL_WRITES_PER_MINUTE: " " },
    { VIGIL_LOCAL_KEY: "stray" },
  ])("starts with %j", (more) => {
    expect(serverSettings({ ...hosted, ...more })).toMatchObject({
      origin: hosted.AUTH_URL,
      localKey: null,
      writesPerMinute: 120,
    });
  });

  test.each([
    [{ AUTH_URL: "" }, "AUTH_URL is not set"],
    [{ AUTH_URL: "vigil.example.org:443" }, "AUTH_URL is not a URL"],
    [{ AUTH_URL: "https://me:hunter2@vigil.example.org" }, "AUTH_URL must be a site's address"],
    [{ AUTH_SECRET: "" }, "AUTH_SECRET is not set"],
    [{ SMTP_URL: "" }, "SMTP_URL is not set"],
    [{ SMTP_URL: "https://vigil:hunter2@mail.example.org" }, "SMTP_URL is not a URL"],
    [{ DATABASE_URL: "psql 'postgres://vigil:hunter2@db/v'" }, "DATABASE_URL is not a URL"],
    [{ DATABASE_URL: "", VERCEL: "1" }, "DATABASE_URL is not set"],
    [{ DATABASE_URL: "", DATABASE_URL_UNPOOLED: hosted.DATABASE_URL }, "DATABASE_URL is missing"],
    [{ MAIL_FROM: "hunter2" }, "MAIL_FROM: should look like"],
    [{ MAIL_FROM: "a@example.org\nBcc: hunter2@example.org" }, "MAIL_FROM: should look like"],
    [{ REPLY_ADDRESS: "hunter2" }, "REPLY_ADDRESS: should look like"],
    [{ VIGIL_WRITES_PER_MINUTE: "hunter2" }, "VIGIL_WRITES_PER_MINUTE: should be a whole number"],
  ])("refuses %j, and shows no value", (more, message) => {
    expect(() => serverSettings({ ...hosted, ...more })).toThrow(message);
    expect(() => serverSettings({ ...hosted, ...more })).not.toThrow("hunter2");
  });

  test("starts without the tick's secret, which leaves that route shut", () => {
    expect(serverSettings({ ...hosted, CRON_SECRET: "" }).cronSecret).toBeNull();
  });

  test("names every fault at once", () => {
    expect(() => serverSettings({ VERCEL: "1" })).toThrow(
      /AUTH_URL.*AUTH_SECRET.*SMTP_URL.*DATABASE_URL/,
    );
  });
});

describe("local mode", () => {
  test("is the launcher's to turn on, and a copy of its variables doesn't", () => {
    const copied = { ...local, CRON_SECRET: "c" };
    expect(serverSettings({ ...copied, VIGIL_LAUNCHED_AS: `${process.pid}` }).localKey).toBe("key");
    for (const VIGIL_LAUNCHED_AS of [undefined, "1", "true", `${process.pid + 1}`]) {
      expect(() => serverSettings({ ...copied, VIGIL_LAUNCHED_AS })).toThrow("SMTP_URL is not set");
    }
  });

  const allows = (headers: object, env: Record<string, string> = local) =>
    isFromThisComputer(readSettings(env), new Headers({ host: "localhost:3000", ...headers }));

  test("knows this computer by any of its names", () => {
    expect(allows({ "x-forwarded-proto": "http", "x-forwarded-for": "::1" })).toBe(true);
    expect(allows({ host: "127.0.0.1:3000", origin: "http://127.0.0.1:3000" })).toBe(true);
    expect(allows({}, { ...local, SMTP_URL: hosted.SMTP_URL })).toBe(false);
  });

  test("knows Next, asking itself for the page that an action redirected to", () => {
    const forwarded = { "x-forwarded-host": "localhost:3000", origin: "http://localhost:3000" };
    expect(allows({ host: "127.0.0.1:3000", ...forwarded })).toBe(true);
  });

  test.each([
    { host: "localhost:3001" },
    { host: "localhost.example.org:3000" },
    { origin: "http://localhost:3001" },
    { origin: "null" },
    { "x-forwarded-proto": "https" },
    { "x-real-ip": "203.0.113.9" },
    { "cf-connecting-ip": "203.0.113.9" },
    { via: "1.1 proxy" },
  ])("takes %j for a stranger", (headers) => expect(allows(headers)).toBe(false));
});

test("the operators are a list of addresses, spelled as an account's are", () => {
  const operators = (list: string) =>
    serverSettings({ ...hosted, VIGIL_OPERATORS: list }).operators;
  expect(operators("")).toEqual([]);
  expect(operators(" Jo@Example.org, al@example.org ")).toEqual([
    "jo@example.org",
    "al@example.org",
  ]);
  expect(() => operators("jo@example.org, al")).toThrow(
    "VIGIL_OPERATORS: should be mail addresses",
  );
});
