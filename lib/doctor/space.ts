import { existsSync } from "node:fs";
import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { freeBytes } from "@/db/free-space";
import type { Storage } from "@/lib/platform/storage";
import { failed, passed, warning, type Finding } from "./finding";

const MB = 2 ** 20;

/** The database's size, and the room that its plan or the data folder's disk has left. */
export async function checkSpace(db: Db, { folder }: Storage): Promise<Finding> {
  // Neon gives a plan's limit as a setting, which is -1 if there is none.
  const { rows } = await sql<{ size: number; most: number | null }>`
    select pg_database_size(current_database())::float8 as size,
      pg_size_bytes(nullif(current_setting('neon.max_cluster_size', true), ''))::float8 as most
  `.execute(db);
  const [size, most] = [rows[0]?.size ?? 0, rows[0]?.most ?? 0];
  if (most > 0) return checkPlan(size, most);

  const holds = `The database holds ${inUnits(size)}.`;
  const disk = checkDisk(folder);
  return disk
    ? { ...disk, found: `${holds} ${disk.found}` }
    : { check: "space", status: "skipped", found: `${holds} Its disk can't be seen from here.` };
}

function checkPlan(size: number, most: number): Finding {
  const found = `The database holds ${inUnits(size)} of its plan's ${inUnits(most)}.`;
  const mend =
    "Move to a larger plan. Until then, set VIGIL_STORAGE_MB to stop new text and pictures.";
  if (size > most * 0.95) return failed("space", found, mend);
  return size > most * 0.8 ? warning("space", found, mend) : passed("space", found);
}

/** Null if there is no data folder, as on Vercel. */
export function checkDisk(folder: string): Finding | null {
  if (!existsSync(/* turbopackIgnore: true */ folder)) return null;
  const free = freeBytes(folder);
  const found = `The data folder's disk has ${inUnits(free)} free.`;
  const mend = "Delete old backups and logs from that disk, or enlarge it.";
  if (free < 100 * MB) return failed("space", found, mend);
  return free < 500 * MB ? warning("space", found, mend) : passed("space", found);
}

function inUnits(bytes: number): string {
  const megabytes = bytes / MB;
  return megabytes < 1024 ? `${Math.round(megabytes)} MB` : `${(megabytes / 1024).toFixed(1)} GB`;
}
