import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { sourceHash } from "../launcher/build.mjs";
import { installIfNeeded } from "../launcher/install.mjs";
import { inProject, PACKAGE_BUILD, Problem, root } from "../launcher/project.mjs";
import { runTool } from "../launcher/run.mjs";
import { TASKS_BUNDLE, TASKS_SOURCE } from "../launcher/task.mjs";

const ONLY_FOR_BUILDING = ["cache", "diagnostics", "trace", "trace-build", "types"];

/**
 * Makes what a package ships in place of its source.
 * @param {AbortSignal} signal
 */
export async function buildPackage(signal) {
  // These settings are for the npm that called us. An npm that we call would inherit them, and then
  // install globally or build again.
  for (const name of ["config_global", "config_location", "config_dry_run", "package_resolved"]) {
    Reflect.deleteProperty(process.env, `npm_${name}`);
  }
  await installIfNeeded(signal);

  const stamp = inProject(PACKAGE_BUILD, "source-hash");
  const hash = sourceHash(root);
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    await buildApp(signal);
    writeFileSync(stamp, hash);
  }
  const { build } = await import("esbuild");
  await build({
    entryPoints: [TASKS_SOURCE],
    outfile: TASKS_BUNDLE,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
}

/** @param {AbortSignal} signal */
async function buildApp(signal) {
  const folder = inProject(PACKAGE_BUILD);
  rmSync(folder, { recursive: true, force: true });
  const env = { NODE_ENV: "production", VIGIL_BUILD_DIR: PACKAGE_BUILD };
  // Turbopack reaches external packages through links, which npm doesn't pack. Standard output is
  // for `npm pack` to name its tarball on.
  const options = { env, signal, toStderr: true };
  if (!(await runTool("next/dist/bin/next", ["build", "--webpack"], options))) {
    throw new Problem("The build failed. The reason is above.");
  }
  for (const name of ONLY_FOR_BUILDING) {
    rmSync(path.join(folder, name), { recursive: true, force: true });
  }
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = path.join(folder, name);
    if (name.endsWith(".nft.json")) rmSync(file);
    else if (/\.(js|json)$/.test(name) && !name.startsWith("static")) removeBuildPath(file);
  }
}

/**
 * Next names modules by their paths on the builder's disk. The paths are only keys, so any will do.
 * @param {string} file
 */
function removeBuildPath(file) {
  const escapedRoot = JSON.stringify(path.resolve(root)).slice(1, -1);
  // A root as short as /app could also be the start of a route.
  if (escapedRoot.split("/").length < 3) return;
  const text = readFileSync(file, "utf8");
  const cleaned = text
    .replaceAll(escapedRoot, "/vigil")
    .replaceAll(encodeURIComponent(path.resolve(root)), "%2Fvigil");
  if (cleaned !== text) writeFileSync(file, cleaned);
}
