import { statfs } from "node:fs/promises";

/** The room that an ordinary user has left on a folder's disk. */
export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}
