import { fork } from "node:child_process";
import { newToken } from "@/lib/platform/secrets";
import { readEnvFiles } from "../launcher/env-files.mjs";
import { HOSTING_SETTINGS, UNPOOLED } from "../launcher/plan.mjs";
import { inProject, root } from "../launcher/project.mjs";
import { supervise, type Daemon } from "./daemon";
import { freePort } from "./port";

/** All the instances that one process starts share these secrets, unless their settings differ. */
export const SECRETS = {
  AUTH_SECRET: newToken() + newToken(),
  CRON_SECRET: newToken() + newToken(),
};

export interface Instance {
  /** Its origin, with no trailing slash. */
  url: string;
  /** The server's own process, while it runs. */
  pid(): number | undefined;
  /** Everything that it has printed, across restarts. */
  output(): string;
  stop(signal?: "SIGTERM" | "SIGKILL"): Promise<void>;
  /**
   * Starts it again on the same port.
   * Resolves once it answers HTTP, even if its database is down.
   */
  start(): Promise<void>;
}

/**
 * One production server from the last build, as a host would run it: with no launcher, so nothing
 * migrates and nothing ticks. It needs SMTP_URL, and DATABASE_URL or VIGIL_DATA_DIR.
 */
export async function startInstance(
  settings: Record<string, string>,
  nodeFlags: string[] = [],
): Promise<Instance> {
  const PORT = settings.PORT ?? String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  const env = { ...cleanEnvironment(), AUTH_URL: url, ...SECRETS, ...settings, PORT };
  const args = ["start", "--hostname", "127.0.0.1", "--port", PORT];
  let output = "";
  let daemon: Daemon | undefined;

  async function start(): Promise<void> {
    if (daemon) return;
    const child = fork(inProject("scripts/launcher/server-child.mjs"), args, {
      cwd: root,
      env: { ...env, NODE_ENV: "production" },
      execArgv: nodeFlags,
      silent: true,
    });
    daemon = await supervise(child, {
      name: "Vigil",
      isReady: async () => Boolean(await (await fetch(`${url}/api/health`)).text()),
      onOutput: (text) => (output += text),
    });
  }
  await start();
  return {
    url,
    pid: () => daemon?.pid,
    output: () => output,
    start,
    async stop(signal = "SIGTERM") {
      await daemon?.stop(signal);
      daemon = undefined;
    },
  };
}

/** Empty values override .env, so a test never reaches a developer's own database or mail server. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  const names = [...HOSTING_SETTINGS, ...Object.values(UNPOOLED), ...Object.keys(readEnvFiles())];
  const blanks = names.filter((name) => name !== "VIGIL_BUILD_DIR").map((name) => [name, ""]);
  return { ...process.env, ...Object.fromEntries(blanks) };
}
