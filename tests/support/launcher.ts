import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { inProject } from "@/scripts/launcher/project.mjs";
import { QUICK_WASM } from "@/scripts/launcher/wasm.mjs";
import { cleanEnvironment } from "@/scripts/rig/instance";
import { freePort } from "@/scripts/rig/port";

interface Launcher {
  /** The site's origin, with no trailing slash. */
  url: string;
  /** The link that the launcher printed. In local mode it carries the key. */
  link: string;
  /** Everything that the launcher and the server have printed, across restarts. */
  output(): string;
  /** Stops it and starts it again on the same port and data folder. The launcher gets the signal. */
  restart(signal?: "SIGTERM" | "SIGINT" | "SIGKILL"): Promise<void>;
  /** Stops it, and deletes its data folder unless `settings` named one. */
  stop(): Promise<void>;
}

/** Runs the real launcher on a free port, with no settings but `settings`. */
export async function startLauncher(settings: Record<string, string> = {}): Promise<Launcher> {
  const folder = await mkdtemp(path.join(tmpdir(), "vigil-"));
  const PORT = settings.PORT ?? String(await freePort());
  const env = { ...cleanEnvironment(), VIGIL_DATA_DIR: folder, ...settings, PORT };
  const removeFolder = () => rm(folder, { recursive: true, force: true, maxRetries: 5 });
  let output = "";
  const record = (text: string) => {
    output += text;
    if (process.env.VIGIL_TEST_LOG) process.stderr.write(text);
  };

  let running = await launch(env, record).catch(async (error: unknown) => {
    await removeFolder();
    throw error;
  });
  return {
    url: `http://localhost:${PORT}`,
    link: running.link,
    output: () => output,
    async restart(signal = "SIGTERM") {
      await running.stop(signal);
      running = await launch(env, record);
    },
    async stop() {
      await running.stop("SIGTERM");
      await removeFolder();
    },
  };
}

async function launch(env: NodeJS.ProcessEnv, record: (text: string) => void) {
  // The server inherits the launcher's flags.
  const args = [...QUICK_WASM, inProject("scripts/start.mjs"), "--no-build"];
  const launcher = spawn(process.execPath, args, {
    // As under `npm start`, the launcher stops if its parent, here a test worker, is killed.
    env: { ...env, npm_lifecycle_event: "start" },
  });
  // The server shares the launcher's pipes, so they close only when both have ended.
  const closed = once(launcher, "close");
  const link = await new Promise<string>((resolve, reject) => {
    let printed = "";
    for (const stream of [launcher.stdout, launcher.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        record(text);
        printed += text;
        const found = /Vigil is ready: (\S+)\s/.exec(printed)?.[1];
        if (found) resolve(found);
      });
    }
    closed.then(() => reject(new Error(`Vigil did not start:\n${printed}`)), reject);
  });
  return {
    link,
    async stop(signal: NodeJS.Signals) {
      launcher.kill(signal);
      await closed;
    },
  };
}
