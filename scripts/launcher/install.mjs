import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { inProject, isPackaged, Problem, root } from "./project.mjs";
import { runNpm } from "./run.mjs";
import { TASKS_BUNDLE } from "./task.mjs";

/** @param {AbortSignal} [signal] */
export async function installIfNeeded(signal) {
  if (isPackaged) return checkPackage();
  if (isInstalled(root)) return;
  console.error("Installing dependencies…");
  // `npm ci` empties node_modules first, which would break any process that is running from it.
  const verb = existsSync(inProject("node_modules")) ? ["install", "--no-save"] : ["ci"];
  // The build needs development dependencies, which NODE_ENV=production would leave out.
  if (
    !(await runNpm([...verb, "--include=dev", "--no-audit", "--no-fund"], {
      signal,
      toStderr: true,
    }))
  ) {
    throw new Problem("The dependencies could not be installed. npm's reason is above.");
  }
}

function checkPackage() {
  if (existsSync(TASKS_BUNDLE)) return;
  throw new Problem(
    "This package was made without its build. Install it again, and let npm run its scripts.",
  );
}

/**
 * Whether node_modules holds what the lockfile asks for, whoever installed it.
 * @param {string} folder
 */
export function isInstalled(folder) {
  // npm writes this record last, so an interrupted install has none.
  const record = path.join(folder, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(path.join(folder, "package-lock.json"))).every(
    ([place, wanted]) => {
      if (place === "") return true;
      const found = installed[place];
      if (!found) return wanted.optional === true;
      return found.version === wanted.version && existsSync(path.join(folder, place));
    },
  );
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return JSON.parse(readFileSync(lockfile, "utf8")).packages;
}
