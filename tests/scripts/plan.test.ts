import { statSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { migrationSetting, reasonFor } from "@/scripts/launcher/migration-target.mjs";
import { planFrom } from "@/scripts/launcher/plan.mjs";
import { checkNode, inProject } from "@/scripts/launcher/project.mjs";
import { serverEnv } from "@/scripts/launcher/server-env.mjs";
import { folderWith } from "../support/folder";

const DATABASE_URL = "postgres://vigil:hunter2@db.example.org/vigil";
const SMTP_URL = "smtps://vigil:hunter2@mail.example.org";
const AUTH_URL = "https://vigil.example.org";

describe("the way to run", () => {
  test("with no settings it is local mode", () => {
    expect(planFrom({})).toEqual({
      local: true,
      host: "127.0.0.1",
      port: 3000,
      url: "http://localhost:3000",
      dataFolder: inProject(".vigil"),
      tickSeconds: 30,
    });
  });

  test.each([
    [{ DATABASE_URL: "", SMTP_URL: "", AUTH_URL: "", PORT: "" }, true, "127.0.0.1"],
    [{ VIGIL_HOST: "0.0.0.0" }, true, "127.0.0.1"],
    [{ SMTP_URL }, false, "127.0.0.1"],
    [{ SMTP_URL, DATABASE_URL }, false, "127.0.0.1"],
    [{ SMTP_URL, DATABASE_URL: "postgresql://me@/vigil?host=/run/pg" }, false, "127.0.0.1"],
    [{ SMTP_URL, POSTGRES_URL: DATABASE_URL }, false, "127.0.0.1"],
    [{ SMTP_URL, AUTH_URL: "http://localhost:3000" }, false, "127.0.0.1"],
    [{ SMTP_URL, AUTH_URL }, false, "0.0.0.0"],
    [{ SMTP_URL, AUTH_URL, VIGIL_HOST: "127.0.0.1" }, false, "127.0.0.1"],
  ])("%j: local %s, listening on %s", (env, local, host) => {
    expect(planFrom(env)).toMatchObject({ local, host });
  });

  test("links follow AUTH_URL, or else the port", () => {
    expect(planFrom({ SMTP_URL, AUTH_URL: `${AUTH_URL}/`, PORT: "8080" }).url).toBe(AUTH_URL);
    expect(planFrom({ SMTP_URL, PORT: "8080" }).url).toBe("http://localhost:8080");
  });

  test.each([
    [{ DATABASE_URL }, "SMTP_URL is missing"],
    [{ POSTGRES_URL: DATABASE_URL }, "SMTP_URL is missing"],
    [{ AUTH_URL }, "SMTP_URL is missing"],
    [{ DATABASE_URL_UNPOOLED: DATABASE_URL }, "DATABASE_URL is missing"],
    [{ SMTP_URL, DATABASE_URL: "mysql://vigil:hunter2@db/vigil" }, "DATABASE_URL is not a URL"],
    [{ SMTP_URL, DATABASE_URL: "postgres://vigil:hunter2#@db/v" }, "DATABASE_URL is not a URL"],
    [{ SMTP_URL: "vigil:hunter2@mail.example.org" }, "SMTP_URL is not a URL"],
    [{ SMTP_URL: "smtp:hunter2" }, "SMTP_URL is not a URL"],
    [{ SMTP_URL, AUTH_URL: "vigil.example.org" }, "AUTH_URL is not a URL"],
    [{ SMTP_URL, AUTH_URL: `${AUTH_URL}/vigil` }, "AUTH_URL must be a site's address alone"],
    [{ PORT: "http" }, "PORT must be a whole number"],
    [{ PORT: "0" }, "PORT must be a whole number"],
    [{ PORT: "65536" }, "PORT must be a whole number"],
    [{ VIGIL_TICK_SECONDS: "-1" }, "VIGIL_TICK_SECONDS must be a whole number"],
  ])("%j is refused: %s", (env, message) => {
    expect(() => planFrom(env)).toThrow(message);
    expect(() => planFrom(env)).not.toThrow("hunter2");
  });

  test("Node must be 20.19 or later", () => {
    for (const old of ["18.20.8", "20.18.3"]) expect(() => checkNode(old)).toThrow(old);
    for (const version of ["20.19.0", "22.1.0"]) expect(() => checkNode(version)).not.toThrow();
  });
});

describe("secrets", () => {
  const envFor = (env: Record<string, string>) => serverEnv(planFrom(env), env);

  test("they differ from each other and between folders, and last", () => {
    const VIGIL_DATA_DIR = folderWith();
    const [own, other] = [envFor({ VIGIL_DATA_DIR }), envFor({ VIGIL_DATA_DIR: folderWith() })];
    const all = [own, other].flatMap((e) => [e.AUTH_SECRET, e.CRON_SECRET, e.VIGIL_LOCAL_KEY]);
    expect(new Set(all).size).toBe(6);
    expect(envFor({ VIGIL_DATA_DIR })).toEqual(own);
  });

  test.skipIf(process.platform === "win32")("only their owner can read them", () => {
    const { VIGIL_DATA_DIR } = envFor({ VIGIL_DATA_DIR: folderWith() });
    expect(statSync(path.join(VIGIL_DATA_DIR, "secrets/auth")).mode & 0o777).toBe(0o600);
  });

  test("the operator's own are used, but a local key is never inherited", () => {
    const given = { AUTH_SECRET: "a", CRON_SECRET: "c", VIGIL_LOCAL_KEY: "k" };
    const env = { ...given, VIGIL_DATA_DIR: folderWith() };
    expect(envFor({ ...env, SMTP_URL })).toMatchObject({ ...given, VIGIL_LOCAL_KEY: "" });
    expect(envFor(env).VIGIL_LOCAL_KEY).toMatch(/^[\w-]{43}$/);
  });

  test("a data folder that cannot be written is refused", () => {
    const VIGIL_DATA_DIR = path.join(folderWith({ file: "" }), "file");
    expect(() => envFor({ VIGIL_DATA_DIR })).toThrow("Set VIGIL_DATA_DIR");
  });
});

describe("migrations", () => {
  test.each([
    [{}, undefined],
    [{ DATABASE_URL: "a", DATABASE_URL_UNPOOLED: "b" }, "DATABASE_URL_UNPOOLED"],
    [{ POSTGRES_URL: "a", POSTGRES_URL_NON_POOLING: "b" }, "POSTGRES_URL_NON_POOLING"],
    [{ DATABASE_URL: "a", POSTGRES_URL: "b", POSTGRES_URL_NON_POOLING: "c" }, "DATABASE_URL"],
  ])("with %j they use %s", (env, setting) => {
    expect(migrationSetting(env)).toBe(setting);
  });

  test("a failure is reported without the password", () => {
    const error = new AggregateError([new Error(`cannot use ${DATABASE_URL}`)]);
    expect(reasonFor(error, DATABASE_URL)).toBe(
      "cannot use postgres://vigil:***@db.example.org/vigil",
    );
  });
});
