import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { backUp, type RowCounts } from "../../db/backup/back-up";
import { looksLikeBackup } from "../../db/backup/file";
import { EXTENSION } from "../../db/backup/format";
import { openBackup, restore, type Backup } from "../../db/backup/restore";
import { reasonFor } from "../launcher/migration-target.mjs";
import { Problem, release } from "../launcher/project.mjs";
import { findTarget } from "./database";
import { upgradeTask } from "./migrate";

export async function backupTask(place: string, signal: AbortSignal): Promise<void> {
  const target = findTarget();
  // Opening a missing embedded database would create an empty one, and hide the mistake.
  if (target.folder && !existsSync(path.join(target.folder, "postgres"))) {
    throw new Problem(
      `There is no database in ${target.folder}. Set VIGIL_DATA_DIR or DATABASE_URL as the server has it.`,
    );
  }
  const now = new Date();
  const file = await fileFor(place, now).catch((error: unknown) => {
    throw error instanceof Problem
      ? error
      : new Problem(`Could not write to ${place}: ${reasonFor(error)}`);
  });
  const rowCounts = await target.use("back up", (db) =>
    backUp(db, file, { release: release(), now, signal }),
  );
  await opened(file, "The backup could not be read back from");
  console.log(`Backed up ${inWords(rowCounts)} from the ${target.name} to ${file}`);
}

async function fileFor(place: string, now: Date): Promise<string> {
  const found = statSync(place, { throwIfNoEntry: false });
  if (found?.isDirectory()) {
    return path.join(place, now.toISOString().replace(/:|\.\d+/g, "") + EXTENSION);
  }
  const folder = place.endsWith(path.sep) ? place : path.dirname(place);
  if (!existsSync(folder)) throw new Problem(`There is no folder ${folder}. Make it first.`);
  if (found && !(found.isFile() && (found.size === 0 || (await looksLikeBackup(place))))) {
    throw new Problem(`${place} exists and is not a backup, so it stays. Choose another name.`);
  }
  return place;
}

export async function restoreTask(
  file: string,
  flags: string[],
  signal: AbortSignal,
): Promise<void> {
  // Check the file first, because opening the embedded database creates it.
  const backup = await opened(file, "Could not restore");
  const made = `made at ${backup.madeAt} by Vigil ${backup.release}`;
  if (flags.includes("--check")) {
    console.log(`The backup is whole, and this Vigil can restore it. It was ${made}.`);
    return;
  }
  const target = findTarget();
  const resumeAt = flags.includes("--keep-deadlines") ? undefined : new Date();
  console.log(`Restoring the backup ${made}…`);
  const { rowCounts, leftOut, pausedMs } = await target.use("restore into", async (db) => {
    const restored = await restore(db, backup, { resumeAt, signal });
    for (const name of restored.migrated) console.log(`Applied the migration ${name}.`);
    await upgradeTask(db);
    return restored;
  });
  if (leftOut.length > 0)
    console.warn(`Left out, since Vigil did not make them: ${leftOut.join(", ")}.`);
  if (pausedMs > 0) {
    const hours = counted(Math.round(pausedMs / 3_600_000), "hour");
    console.log(`Deadlines are ${hours} later, for the time since the backup.`);
  }
  const where = target.folder ? ` in ${target.folder}` : "";
  console.log(`Restored ${inWords(rowCounts)} into the ${target.name}${where}.`);
}

function opened(file: string, failure: string): Promise<Backup> {
  return openBackup(file).catch((error: unknown) => {
    const reason = existsSync(file) ? reasonFor(error) : "There is no such file.";
    throw new Problem(`${failure} ${file}: ${reason}`);
  });
}

function inWords(rowCounts: RowCounts): string {
  const rows = Object.values(rowCounts).reduce((sum, count) => sum + count, 0);
  const { games = 0, posts = 0 } = rowCounts;
  return `${counted(games, "game")} and ${counted(posts, "post")} (${counted(rows, "row")} in all)`;
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
