import path from "node:path";
import { describe, expect, test } from "vitest";
import { findBrowser } from "@/scripts/launcher/browser.mjs";
import { sourceHash } from "@/scripts/launcher/build.mjs";
import { isInstalled } from "@/scripts/launcher/install.mjs";
import { folderWith } from "../support/folder";

describe("installing", () => {
  const lock = (packages: object) => JSON.stringify({ packages });
  const zod = (version: string) => ({ "node_modules/zod": { version } });
  const wanted = {
    "package-lock.json": lock({ "": {}, ...zod("4"), "node_modules/fsevents": { optional: true } }),
  };
  const record = "node_modules/.package-lock.json";
  const files = { "node_modules/zod/index.js": "" };

  test.each([
    ["modules that match", true, { ...files, [record]: lock(zod("4")) }],
    ["a fresh clone", false, {}],
    ["an interrupted install", false, files],
    ["another version", false, { ...files, [record]: lock(zod("3")) }],
    ["a package left out", false, { [record]: lock({}) }],
    ["a package deleted since", false, { [record]: lock(zod("4")) }],
  ])("%s: installed is %s", (_name, installed, modules) => {
    expect(isInstalled(folderWith({ ...wanted, ...modules }))).toBe(installed);
  });
});

describe("building", () => {
  const project = { "app/page.tsx": "a", "lib/games/seats.ts": "b", "package-lock.json": "c" };

  test.each([
    ["lib/games/seats.ts", true],
    ["components/ui/new.tsx", true],
    ["package-lock.json", true],
    ["next.config.mjs", true],
    ["instrumentation.ts", true],
    ["README.md", false],
    ["tests/a.test.ts", false],
    ["next-env.d.ts", false],
    [".vigil/secrets/auth", false],
  ])("writing %s calls for a build: %s", (file, needed) => {
    const changed = folderWith({ ...project, [file]: "new" });
    expect(sourceHash(changed) !== sourceHash(folderWith(project))).toBe(needed);
  });
});

describe("finding a browser", () => {
  const chrome = process.platform === "win32" ? "chrome.exe" : "google-chrome";

  test("VIGIL_CHROMIUM comes before PATH", () => {
    const PATH = folderWith({ [chrome]: "", mine: "" });
    const VIGIL_CHROMIUM = path.join(PATH, "mine");
    expect(findBrowser({ PATH })).toBe(path.join(PATH, chrome));
    expect(findBrowser({ PATH, VIGIL_CHROMIUM })).toBe(VIGIL_CHROMIUM);
  });

  test("a VIGIL_CHROMIUM that is not there is refused, not passed over", () => {
    const VIGIL_CHROMIUM = path.join(folderWith(), "missing");
    expect(() => findBrowser({ VIGIL_CHROMIUM })).toThrow("does not exist");
  });
});
