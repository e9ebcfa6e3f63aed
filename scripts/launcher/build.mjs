import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inProject, Problem, root } from "./project.mjs";
import { runTool } from "./run.mjs";

const SOURCE_FOLDERS = ["app", "components", "db", "lib", "public"];
const TOP_LEVEL_SOURCE = /^(?!\.|eslint|next-env|playwright|stryker|vitest).*\.(json|mjs|tsx?)$/;

/** @param {AbortSignal} [signal] */
export async function buildIfNeeded(signal) {
  const stamp = stampFile();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sourceHash(root)) return;
  await build(signal);
}

/** @param {AbortSignal} [signal] */
export async function build(signal) {
  console.log("Building Vigil. This happens on the first run, and when the code has changed…");
  // Hash before building, so that a file edited during the build causes another build.
  const hash = sourceHash(root);
  rmSync(stampFile(), { force: true });
  const env = { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" };
  if (!(await runTool("next/dist/bin/next", ["build"], { env, signal }))) {
    throw new Problem("The build failed. The reason is above.");
  }
  writeFileSync(stampFile(), hash);
}

function stampFile() {
  return inProject(process.env.VIGIL_BUILD_DIR || ".next", "source-hash");
}

/**
 * A hash of the contents of the build's inputs. File dates are ignored, since git changes them.
 * @param {string} folder
 */
export function sourceHash(folder) {
  const nested = SOURCE_FOLDERS.filter((name) => existsSync(path.join(folder, name))).flatMap(
    (name) =>
      readdirSync(path.join(folder, name), { recursive: true, encoding: "utf8" }).map((file) =>
        path.join(name, file),
      ),
  );
  const topLevel = readdirSync(folder).filter((name) => TOP_LEVEL_SOURCE.test(name));
  const hash = createHash("sha256");
  for (const name of [...topLevel, ...nested].sort()) {
    const file = path.join(folder, name);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    hash.update(`\0${name}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}
