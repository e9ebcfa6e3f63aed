/*
 * `npm run test:package [-- WAY…]`: installs Vigil outside the checkout in each way that people
 * will, and plays it there. The tarball is of the working tree; a git URL gives the last commit.
 */
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { command, Misuse, root } from "./launcher/project.mjs";
import { checkContents, checkPlay } from "./package/checks";
import { scratchFolder } from "./rig/cleanup";

const WAYS = ["tarball", "tarball-global", "git", "git-global"];

/** The environment of a user's shell: this one, less the variables that `npm run` adds. */
const env = { ...process.env };
for (const name of Object.keys(env)) {
  if (/^npm_(package|lifecycle|command|config_(local_|global_)?prefix)/.test(name))
    env[name] = undefined;
}

await command(async (signal) => {
  const ways = process.argv.length > 2 ? process.argv.slice(2) : WAYS;
  if (!ways.every((way) => WAYS.includes(way)))
    throw new Misuse(`The ways are ${WAYS.join(", ")}.`);
  const output = async (cwd: string, program: string, ...args: string[]): Promise<string> =>
    (await promisify(execFile)(program, args, { cwd, env, signal, maxBuffer: 1e8 })).stdout.trim();
  const scratch = scratchFolder("package").folder;
  const commit = await output(root, "git", "rev-parse", "HEAD");

  let tarball: string | undefined;
  async function pack(): Promise<string> {
    const printed = await output(root, "npm", "pack", "--pack-destination", scratch);
    return path.join(scratch, printed.split("\n").at(-1) ?? "");
  }

  for (const way of ways) {
    console.log(`${way}: installing…`);
    const source = way.startsWith("git")
      ? `git+${pathToFileURL(path.resolve(root)).href}#${commit}`
      : (tarball ??= await pack());
    const prefix = path.join(scratch, way);
    const isGlobal = way.endsWith("global");
    mkdirSync(prefix);
    if (!isGlobal) writeFileSync(path.join(prefix, "package.json"), "{}");
    const where = isGlobal ? ["--global", "--prefix", prefix] : [];
    await output(prefix, "npm", "install", "--prefer-offline", "--no-audit", ...where, source);

    const folder = path.join(prefix, isGlobal ? "lib" : "", "node_modules/vigil");
    await checkPlay(path.join(prefix, isGlobal ? "bin" : "node_modules/.bin", "vigil"));
    checkContents(folder);
    console.log(`${way}: it plays, backs up and restores.`);
  }
});
