#!/usr/bin/env node
import path from "node:path";
import { HELP, readArguments } from "../scripts/launcher/arguments.mjs";
import { loadEnvFiles } from "../scripts/launcher/env-files.mjs";
import { installIfNeeded } from "../scripts/launcher/install.mjs";
import { command, release } from "../scripts/launcher/project.mjs";
import { serve } from "../scripts/launcher/serve.mjs";
import { runTask } from "../scripts/launcher/task.mjs";

await command(async (signal) => {
  const { name, file, flags } = readArguments(process.argv.slice(2));
  if (name === "help") return console.log(HELP);
  if (name === "version") return console.log(release());
  if (name === "serve") return serve(flags, signal);

  await installIfNeeded(signal);
  loadEnvFiles();
  const argument = name === "doctor" ? (file ?? "") : fromCaller(file ?? ".");
  if (!(await runTask([name, argument, ...flags], { signal }))) process.exitCode = 1;
});

/**
 * A path as the caller meant it, though `npm run` has moved to the project's folder.
 * @param {string} file
 */
function fromCaller(file) {
  const folder = (process.env.npm_lifecycle_event === "vigil" && process.env.INIT_CWD) || ".";
  // A final slash says that a folder is meant.
  return path.resolve(folder, file) + (/[/\\]$/.test(file) ? path.sep : "");
}
