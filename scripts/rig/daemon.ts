import { execFileSync, type ChildProcess } from "node:child_process";
import { chownSync, existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Problem } from "../launcher/project.mjs";
import { atExit } from "./cleanup";

const START_TIMEOUT_MS = 120_000;

export interface Daemon {
  pid: number;
  /** Sends the signal, and waits for the process to end. */
  stop(signal: NodeJS.Signals): Promise<void>;
}

interface SuperviseOptions {
  name: string;
  isReady(): Promise<boolean>;
  /** The signal that ends the server at once, if this process exits first. */
  killSignal?: NodeJS.Signals;
  onOutput?(text: string): void;
}

/** Waits until a newly spawned server answers, and kills it when this process exits. */
export async function supervise(child: ChildProcess, options: SuperviseOptions): Promise<Daemon> {
  const { name, isReady, killSignal = "SIGKILL", onOutput } = options;
  const cancelCleanup = atExit(() => child.kill(killSignal));
  let recentOutput = "";
  let hasEnded = false;
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text: string) => {
      recentOutput = (recentOutput + text).slice(-4000);
      onOutput?.(text);
    });
  }
  child.on("error", (error) => (recentOutput += error.message));
  const ended = new Promise((resolve) => child.on("close", resolve)).then(() => {
    hasEnded = true;
    cancelCleanup();
  });
  const stop = (signal: NodeJS.Signals): Promise<void> => (child.kill(signal), ended);

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await isReady().catch(() => false))) {
    if (hasEnded || Date.now() > deadline) {
      await stop(killSignal);
      throw new Problem(`${name} did not start:\n${recentOutput}`);
    }
    await sleep(50);
  }
  return { pid: child.pid ?? 0, stop };
}

/** The path of a program, from PATH or else from one of `folders`. */
export function findProgram(name: string, folders: string[], debianPackage: string): string {
  const found = [...(process.env.PATH ?? "").split(path.delimiter), ...folders]
    .map((folder) => path.resolve(folder, name))
    .find((file) => existsSync(file));
  if (found) return found;
  throw new Problem(`${name} is not on PATH. On Debian: apt-get install ${debianPackage}`);
}

/**
 * Postgres and PgBouncer refuse to run as root, so root runs them as `nobody`.
 * Returns spawn options.
 */
export function unprivilegedIn(folder: string): { cwd: string; uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return { cwd: folder };
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]).toString());
  const [uid, gid] = [id("-u"), id("-g")];
  chownSync(folder, uid, gid);
  return { cwd: folder, uid, gid };
}
