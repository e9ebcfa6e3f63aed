import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { readEnvFiles } from "@/scripts/launcher/env-files.mjs";
import { inProject } from "@/scripts/launcher/project.mjs";
import { folderWith } from "../support/folder";

const read = (text: string) => readEnvFiles("production", folderWith({ ".env": text }));

test.each([
  ["a blank line of spaces", "PORT=1\n   \nVIGIL_HOST=::\n"],
  ["a blank line of tabs", "PORT=1\n\t\nVIGIL_HOST=::\n"],
  ["an indented comment", "PORT=1\n  # The address.\nVIGIL_HOST=::\n"],
  ["an indented setting that is commented out", "PORT=1\n  # PORT=2\nVIGIL_HOST=::\n"],
  ["a byte-order mark", "\uFEFFPORT=1\nVIGIL_HOST=::\n"],
  ["a byte-order mark before a comment", "\uFEFF# Mine.\nPORT=1\nVIGIL_HOST=::\n"],
  ["Windows line ends", "PORT=1\r\n \r\nVIGIL_HOST=::\r\n"],
  ["exports, indents and spaces", "export PORT=1\n  VIGIL_HOST = :: "],
  ["a setting given twice", "PORT=2\nVIGIL_HOST=::\nPORT=1\n"],
])("a file with %s is read whole", (_name, text) => {
  expect(read(text)).toEqual({ PORT: "1", VIGIL_HOST: "::" });
});

test.each([
  ["", ""],
  ["'a b'", "a b"],
  ['" a b "', " a b "],
  ["a # note", "a"],
  ['"a # b" # note', "a # b"],
  ["pa$$word${PORT}", "pa$$word${PORT}"],
  ["postgres://u:p%40@db/vigil?a=1&b=2", "postgres://u:p%40@db/vigil?a=1&b=2"],
  ['"Vigil, café" <vigil@example.org>', '"Vigil, café" <vigil@example.org>'],
  ['"one\r\n  \r\n# two"', "one\n  \n# two"],
  [String.raw`"one\ntwo"`, "one\ntwo"],
  ['"one";', "one"],
  ["'one', ", "one"],
  ["one;", "one;"],
  [String.raw`C:\new\rules`, String.raw`C:\new\rules`],
  [String.raw`"D:\rpg\vigil"`, String.raw`D:\rpg\vigil`],
])("the value %j is %j", (written, value) => {
  expect(read(`SETTING=${written}\nPORT=1\n`)).toEqual({ SETTING: value, PORT: "1" });
});

test("the files are read in Next's order", () => {
  const folder = folderWith({
    ".env": "A=1\nB=1\nC=1\nD=1",
    ".env.production": "B=2\nC=2\nD=2",
    ".env.local": "C=3\nD=3",
    ".env.production.local": "D=4",
    ".env.development": "A=5",
  });
  expect(readEnvFiles("production", folder)).toEqual({ A: "1", B: "2", C: "3", D: "4" });
  expect(readEnvFiles("development", folder)).toEqual({ A: "5", B: "1", C: "3", D: "3" });
});

describe("on a fresh clone", () => {
  const UNTIDY = { ".env": "\uFEFF# Mine.\n  \n  # The port.\nPORT=from-the-file\n" };

  /** Runs a copy of the launcher that has no node_modules, with an npm that installs only dotenv. */
  function vigil(files: Record<string, string>, args: string[], settings = {}) {
    const clone = folderWith({
      ...files,
      "app/page.tsx": "",
      "npm-cli.js": `require("fs").renameSync("downloads", "node_modules")`,
      "downloads/.keep": "",
    });
    symlinkSync(inProject("node_modules/dotenv"), path.join(clone, "downloads/dotenv"), "junction");
    for (const part of ["bin", "scripts/launcher", "lib/platform/url-settings.mjs"]) {
      cpSync(inProject(part), path.join(clone, part), { recursive: true });
    }
    const env = { npm_execpath: path.join(clone, "npm-cli.js"), ...settings };
    const script = path.join(clone, "bin/vigil.mjs");
    return spawnSync(process.execPath, [script, ...args], { env, encoding: "utf8" });
  }

  const INSTALLING = "Installing dependencies…\n";
  const badPort = (text: string) => `PORT must be a whole number from 1 to 65535, not "${text}".\n`;

  test("the file is read after the install", () => {
    expect(vigil(UNTIDY, []).stderr).toBe(INSTALLING + badPort("from-the-file"));
  });

  test("the environment wins over the file", () => {
    expect(vigil(UNTIDY, [], { PORT: "given" }).stderr).toBe(INSTALLING + badPort("given"));
  });

  test("without a file, a bad setting is refused before the install", () => {
    expect(vigil({}, [], { PORT: "given" }).stderr).toBe(badPort("given"));
  });

  test("help and a wrong option need no install", () => {
    expect(vigil(UNTIDY, ["--help"])).toMatchObject({ status: 0, stderr: "" });
    expect(vigil(UNTIDY, ["--nope"])).toMatchObject({
      status: 2,
      stderr: "`vigil serve` has no option --nope. See `vigil --help`.\n",
    });
  });
});
