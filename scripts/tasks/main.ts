/*
 * The jobs that need Vigil's dependencies, which the launcher runs once it has installed them and
 * read the settings and the command line. A package has this file as a bundle.
 */
import { existsSync } from "node:fs";
import { RESERVED_BYTES } from "@/db/disk-guard";
import { freeBytes } from "@/db/free-space";
import { senderFault } from "@/lib/platform/sender";
import { readSettings, serverSettings, type Settings } from "@/lib/platform/settings";
import { reasonFor } from "../launcher/migration-target.mjs";
import { command, Problem } from "../launcher/project.mjs";
import { backupTask, restoreTask } from "./backups";
import { findTarget } from "./database";
import { migrateTask } from "./migrate";

const [task, file = "", ...flags] = process.argv.slice(2);

await command(async (signal) => {
  switch (task) {
    case "before-serving":
      check(readSettings);
      checkRoom();
      return migrateTask();
    case "before-deploying":
      return warnOfDeployment(check(serverSettings));
    case "migrate":
      return migrateTask();
    case "backup":
      return backupTask(file, signal);
    case "restore":
      return restoreTask(file, flags, signal);
    case "doctor":
      // Loaded only here, since the other tasks don't need the mail's code.
      return (await import("./doctor")).doctorTask(file || undefined);
    default:
      throw new Error(`There is no task ${task}.`);
  }
});

function check(read: typeof readSettings): Settings {
  try {
    return read(process.env);
  } catch (error) {
    throw new Problem(reasonFor(error));
  }
}

function checkRoom(): void {
  const { folder } = findTarget();
  if (folder && existsSync(folder) && freeBytes(folder) < RESERVED_BYTES) {
    throw new Problem(`The disk that holds ${folder} is full. Make room on it, or enlarge it.`);
  }
}

/** Faults that would leave a deployment running, with nobody able to sign in. */
function warnOfDeployment(settings: Settings): void {
  const sender = senderFault(settings);
  if (sender) console.warn(`Warning: ${sender.found} ${sender.mend}`);
  // Vercel adds a suffix to a name that is taken, and sign-in links would then lead to a stranger.
  const hosts = [new URL(settings.origin).host, process.env.VERCEL_PROJECT_PRODUCTION_URL];
  if (hosts.every((host) => host?.endsWith(".vercel.app")) && hosts[0] !== hosts[1]) {
    console.warn(`Warning: this project is at https://${hosts[1]}. Set AUTH_URL to that.`);
  }
}
