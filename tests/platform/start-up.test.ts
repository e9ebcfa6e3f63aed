import { expect, onTestFinished, test, vi } from "vitest";

const ENVIRONMENT = {
  AUTH_URL: "https://vigil.example.org",
  AUTH_SECRET: "a".repeat(64),
  CRON_SECRET: "c".repeat(64),
  DATABASE_URL: "postgres://vigil@db.example.org/vigil",
  MAIL_FROM: "Vigil <vigil@my-own-domain.net>",
};

/** What a server logs as it starts. It only reads its settings, and connects to nothing. */
async function loggedAtStart(SMTP_URL: string) {
  for (const [name, value] of Object.entries({ ...ENVIRONMENT, SMTP_URL })) vi.stubEnv(name, value);
  const written = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => void (vi.unstubAllEnvs(), written.mockRestore()));
  // The settings are read once for each copy of their module.
  vi.resetModules();
  const { stopUnlessConfigured } = await import("@/lib/platform/start-up");
  stopUnlessConfigured();
  return written.mock.calls.map(([line]) => JSON.parse(line));
}

test("a server warns as it starts if its mail password could go in clear", async () => {
  const logged = await loggedAtStart("smtp://vigil:hunter2@mail.example.org:587");
  expect(logged).toMatchObject([{ level: "warn", what: expect.stringContaining("requireTLS") }]);
  expect(JSON.stringify(logged)).not.toContain("hunter2");
});

test("with requireTLS it starts without a word", async () => {
  const url = "smtp://vigil:hunter2@mail.example.org:587?requireTLS=true";
  expect(await loggedAtStart(url)).toEqual([]);
});
