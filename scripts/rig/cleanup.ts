import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const cleanups = new Set<() => void>();
let isListening = false;

/** Runs a synchronous `cleanup` when this process exits, newest first. Returns a way to cancel it. */
export function atExit(cleanup: () => void): () => void {
  if (!isListening) listenForExit();
  cleanups.add(cleanup);
  return () => void cleanups.delete(cleanup);
}

function listenForExit(): void {
  isListening = true;
  process.on("exit", () => [...cleanups].reverse().forEach((cleanup) => cleanup()));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    // Node's default for a signal skips the `exit` event.
    // If another listener exists, it does the exit.
    process.on(signal, () => process.listenerCount(signal) === 1 && process.exit(130));
  }
}

/** A new private folder, deleted by `remove` or when this process ends. */
export function scratchFolder(name: string): { folder: string; remove(): void } {
  const folder = mkdtempSync(path.join(tmpdir(), `vigil-${name}-`));
  const cancelCleanup = atExit(remove);
  function remove(): void {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
    cancelCleanup();
  }
  return { folder, remove };
}
