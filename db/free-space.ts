import { statfsSync } from "node:fs";

/** The room that an ordinary user has left on a folder's disk. */
export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}
