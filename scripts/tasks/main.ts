/*
 * The jobs that need Vigil's dependencies, which the launcher runs once it has installed them and
 * read the settings and the command line. A package has this file as a bundle.
 */
import { existsSync } from "node:fs";
import { RESERVED_BYTES } from "@/db/disk-guard";
import { freeBytes } from "@/db/free-space";
import { readSettings, serverSettings } from "@/lib/platform/settings";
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
      return check(serverSettings);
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

function check(read: typeof readSettings): void {
  try {
    read(process.env);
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
