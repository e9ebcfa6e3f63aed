import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The build folder of an installed package. A checkout builds there only to make a package. */
export const PACKAGE_BUILD = ".next-package";

/** Whether this is an installed package, which has a build and no source. */
export const isPackaged = !existsSync(inProject("app"));

/** Where .env and the data folder are. Never inside a package, which an upgrade replaces. */
export const home = isPackaged ? process.cwd() : root;

/** @typedef {Record<string, string | undefined>} Environment */

/** @param {...string} parts */
export function inProject(...parts) {
  return path.resolve(root, ...parts);
}

/** @returns {string} */
export function release() {
  return JSON.parse(readFileSync(inProject("package.json"), "utf8")).version;
}

/** An expected failure. Its message is for the person at the terminal, and no stack is shown. */
export class Problem extends Error {}

/** A wrong command line, which exits with status 2. */
export class Misuse extends Problem {}

/**
 * Runs a script's main function, and sets the exit status. Ctrl-C and SIGTERM don't end the
 * process: they abort the `stopping` signal, so that `body` can stop its child processes first.
 * @param {(stopping: AbortSignal) => Promise<void>} body
 */
export async function command(body) {
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stopping.abort());
  stopWithNpm(stopping);
  try {
    checkNode(process.versions.node);
    await body(stopping.signal);
  } catch (error) {
    if (!stopping.signal.aborted) console.error(error instanceof Problem ? error.message : error);
    process.exitCode = stopping.signal.aborted ? 130 : error instanceof Misuse ? 2 : 1;
  }
}

/**
 * Stops when the parent process ends. npm sends SIGTERM only to the shell that runs the script, and
 * some shells exit without passing it on.
 * @param {AbortController} stopping
 */
function stopWithNpm(stopping) {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) stopping.abort();
  }, 250).unref();
}

/** @param {string} version */
export function checkNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Problem(`Vigil needs Node.js 20.19 or later, and this is ${version}.`);
  }
}
