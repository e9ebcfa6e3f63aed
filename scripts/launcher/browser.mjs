import { existsSync } from "node:fs";
import path from "node:path";
import { Problem } from "./project.mjs";
import { run, runTool } from "./run.mjs";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chromium-headless-shell",
];

/**
 * A Chromium or Chrome that is already installed, if there is one.
 * @param {import("./project.mjs").Environment} [env]
 */
export function findBrowser(env = process.env) {
  if (env.VIGIL_CHROMIUM) {
    if (existsSync(env.VIGIL_CHROMIUM)) return env.VIGIL_CHROMIUM;
    throw new Problem(`VIGIL_CHROMIUM names ${env.VIGIL_CHROMIUM}, which does not exist.`);
  }
  const suffix = process.platform === "win32" ? ".exe" : "";
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return [
    ...COMMANDS.flatMap((name) => folders.map((folder) => path.join(folder, name + suffix))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...[env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) =>
      folder ? [path.join(folder, "Google", "Chrome", "Application", "chrome.exe")] : [],
    ),
  ].find((file) => existsSync(file));
}

/**
 * Finds a browser or gets one, and returns its path.
 * @param {AbortSignal} [signal]
 */
export async function ensureBrowser(signal) {
  const installed = findBrowser();
  if (installed) return installed;

  const { chromium } = await import("@playwright/test");
  const downloaded = chromium.executablePath();
  if (existsSync(downloaded)) return downloaded;
  console.log("No Chromium or Chrome was found. Downloading Playwright's Chromium…");
  const install = ["install", "--no-shell", "chromium"];
  if (await runTool("@playwright/test/cli.js", install, { signal })) return downloaded;

  const packaged = (await installDebianPackage(signal)) && findBrowser();
  if (packaged) return packaged;
  throw new Problem(
    "The browser tests need Chromium or Chrome. Install one, or set VIGIL_CHROMIUM to its path.",
  );
}

/** @param {AbortSignal} [signal] */
async function installDebianPackage(signal) {
  if (!existsSync("/etc/debian_version") || process.getuid?.() !== 0) return false;
  console.log("The download failed. Installing Debian's chromium package instead…");
  const options = { signal, env: { DEBIAN_FRONTEND: "noninteractive" } };
  // A failed update is ignored: one unreachable source causes it, and others may have chromium.
  await run("apt-get", ["update", "-qq"], options);
  return run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"], options);
}
