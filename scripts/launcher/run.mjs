import { spawn } from "node:child_process";
import { once } from "node:events";
import { inProject, root } from "./project.mjs";

/**
 * @typedef {object} Options
 * @property {import("./project.mjs").Environment} [env]
 * @property {AbortSignal} [signal]
 * @property {string} [cwd] Defaults to the project's folder.
 * @property {boolean} [toStderr] Sends the program's standard output to standard error.
 */

/**
 * Runs a program on this terminal, and says whether it succeeded.
 * If `signal` aborts, it stops the program, waits for it and throws.
 * @param {string} program
 * @param {string[]} args
 * @param {Options & { shell?: boolean }} [options]
 */
export async function run(program, args, { env, signal, shell, cwd = root, toStderr } = {}) {
  signal?.throwIfAborted();
  const child = spawn(program, args, {
    cwd,
    stdio: ["inherit", toStderr ? 2 : "inherit", "inherit"],
    env: { ...process.env, ...env },
    shell,
  });
  const stop = () => child.kill();
  signal?.addEventListener("abort", stop);
  const [code] = await once(child, "exit").catch((error) => {
    console.error(`${program} could not be run: ${error.message}`);
    return [1];
  });
  signal?.removeEventListener("abort", stop);
  signal?.throwIfAborted();
  return code === 0;
}

/**
 * Runs an installed package's script with this Node, which needs no shell on any system.
 * @param {string} script Its path inside node_modules.
 * @param {string[]} args
 * @param {Options} [options]
 */
export function runTool(script, args, options) {
  return run(process.execPath, [inProject("node_modules", script), ...args], options);
}

/**
 * @param {string[]} args
 * @param {Options} [options]
 */
export function runNpm(args, options) {
  const npm = process.env.npm_execpath;
  return npm?.endsWith("npm-cli.js")
    ? run(process.execPath, [npm, ...args], options)
    : run("npm", args, { ...options, shell: process.platform === "win32" });
}
