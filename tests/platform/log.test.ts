import { spawnSync } from "node:child_process";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { describeError } from "@/lib/platform/log";
import { testDatabase } from "../support/database";

const PROSE = "the cellar door";

test("an error that quotes a row is logged by its code and frames alone", async () => {
  const db = await testDatabase();
  const words = `${PROSE}\n    at ${PROSE} (dusk:10:30)`;
  const error = await sql`select ${words}::int`.execute(db).catch((thrown) => thrown);
  expect(error.message).toContain(PROSE);
  const described = describeError(error);
  expect(described).toMatchObject({
    code: "22P02",
    at: expect.arrayContaining([expect.any(String)]),
  });
  expect(JSON.stringify(described)).not.toContain(PROSE);
});

test("a code is taken from the cause, and only if it looks like one", () => {
  const failing = (code: string) => describeError(new Error("", { cause: { code } }));
  expect(failing("ECONNREFUSED")).toMatchObject({ code: "ECONNREFUSED" });
  expect(failing(PROSE)).toMatchObject({ code: undefined });
});

test("every way of printing becomes a JSON line that says nothing of what was printed", () => {
  const ways = [
    "log",
    "info",
    "debug",
    "warn",
    "error",
    "dir",
    "dirxml",
    "table",
    "trace",
    "count",
  ];
  const program = `
    (await import("./lib/platform/log-console.ts")).structureConsole();
    for (const way of ${JSON.stringify(ways)}) console[way]("${PROSE}");
    process.emitWarning("${PROSE}", "DeprecationWarning", "DEP0000");
    await new Promise(setImmediate);
    console.error("⨯", Object.assign(new TypeError("${PROSE}"), { detail: "${PROSE}" }));`;
  const args = ["--import", "tsx", "--input-type=module", "-e", program];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stdout + stderr).not.toContain(PROSE);
  const lines = stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toHaveLength(ways.length + 2);
  expect(lines.at(-2)).toMatchObject({ level: "warn", code: "DEP0000" });
  expect(lines.at(-1)).toMatchObject({ level: "error", what: "console.error", error: "TypeError" });
});
