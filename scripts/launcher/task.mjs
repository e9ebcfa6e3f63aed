import { home, inProject, isPackaged, PACKAGE_BUILD } from "./project.mjs";
import { run } from "./run.mjs";
import { QUICK_WASM } from "./wasm.mjs";

export const TASKS_SOURCE = inProject("scripts/tasks/main.ts");
// Must be two folders deep, like project.mjs: that file is bundled in, and takes "../.." as the root.
export const TASKS_BUNDLE = inProject(PACKAGE_BUILD, "tasks/main.mjs");

/**
 * Runs one of scripts/tasks/, and says whether it succeeded. The task prints its own errors.
 * @param {string[]} args
 * @param {import("./run.mjs").Options} options
 */
export function runTask(args, options) {
  const script = isPackaged ? [TASKS_BUNDLE] : ["--import", "tsx", TASKS_SOURCE];
  // Other tasks keep V8's optimiser, since a backup or a restore can run long enough to gain by it.
  const flags = ["before-serving", "doctor"].includes(args[0] ?? "") ? QUICK_WASM : [];
  return run(process.execPath, [...flags, ...script, ...args], { ...options, cwd: home });
}
