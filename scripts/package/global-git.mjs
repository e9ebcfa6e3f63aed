/*
 * To install from a git URL, npm clones it and runs a second `npm install` in the clone. Under
 * `--global` that one is global too: it throws away the folder that the first is filling, and links
 * the name to the clone, which is then deleted. npm reports success, and there is no command.
 * These two steps give the first npm its folder back.
 */
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { inProject, Problem, root } from "../launcher/project.mjs";
import { runNpm } from "../launcher/run.mjs";

/** Passes the folder's path from the second npm's run of `prepare` to the first's. */
const FOLDER_RECORD = inProject(".global-folder");

export function replaceGlobalLink() {
  const { _PACOTE_NO_PREPARE_: isInClone, npm_config_global_prefix: prefix } = process.env;
  if (!isInClone || !prefix) return;
  const folder = path.join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/vigil");
  const isOurLink =
    existsSync(folder) &&
    lstatSync(folder).isSymbolicLink() &&
    realpathSync(folder) === realpathSync(root);
  if (!isOurLink) return;
  rmSync(folder);
  mkdirSync(folder, { recursive: true });
  writeFileSync(FOLDER_RECORD, folder);
}

/** @param {AbortSignal} signal */
export async function fillGlobalFolder(signal) {
  if (!existsSync(FOLDER_RECORD)) return;
  if (!(await runNpm(["prune", "--omit=dev", "--ignore-scripts", "--no-audit"], { signal }))) {
    throw new Problem("The dependencies could not be installed. npm's reason is above.");
  }
  const modules = path.join(readFileSync(FOLDER_RECORD, "utf8"), "node_modules");
  rmSync(modules, { recursive: true, force: true });
  cpSync(inProject("node_modules"), modules, { recursive: true, verbatimSymlinks: true });
}
