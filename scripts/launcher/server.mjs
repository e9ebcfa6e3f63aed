import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LOOPBACK } from "./plan.mjs";
import { inProject, Problem, root } from "./project.mjs";

const START_TIMEOUT_MS = 180_000;
const STOP_TIMEOUT_MS = 30_000;

/**
 * Starts Next in a child process.
 * @param {import("./plan.mjs").Plan} plan
 * @param {"start" | "dev"} verb
 * @param {import("./project.mjs").Environment} env
 */
export function startServer({ host, port }, verb, env) {
  const args = [verb, "--hostname", host, "--port", String(port)];
  const child = fork(inProject("scripts/launcher/server-child.mjs"), args, {
    cwd: root,
    env: { ...process.env, ...env, NODE_ENV: verb === "dev" ? "development" : "production" },
  });
  const gone = new AbortController();
  const exit = once(child, "exit").finally(() => gone.abort());

  return {
    origin: directOrigin({ host, port }),
    /** Aborts when the process ends. */
    gone: gone.signal,
    async stop() {
      // Disconnect instead of sending a signal, because on Windows every signal kills outright.
      if (child.connected) child.disconnect();
      const killTimer = setTimeout(() => child.kill("SIGKILL"), STOP_TIMEOUT_MS);
      await exit.finally(() => clearTimeout(killTimer));
    },
  };
}

/**
 * The server's own address, which bypasses any proxy.
 * @param {{ host: string, port: number }} plan
 */
export function directOrigin({ host, port }) {
  const reachable = host === "0.0.0.0" || host === "::" ? LOOPBACK : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

/**
 * Resolves to true once the app says that its database answers, or to false if `signal` aborts.
 * @param {string} origin
 * @param {AbortSignal} signal
 */
export async function becomesHealthy(origin, signal) {
  const deadline = Date.now() + START_TIMEOUT_MS;
  for (let refusals = 0; !signal.aborted;) {
    const status = await statusOf(`${origin}/api/health`, {}, START_TIMEOUT_MS, signal);
    if (status === 200) return true;
    // Give up early on a server that is running but keeps answering with an error.
    if ((status && ++refusals === 5) || Date.now() > deadline) {
      const answer = status ? `answers ${status}` : "does not answer";
      throw new Problem(`Vigil did not come up: /api/health ${answer}. Look above for the reason.`);
    }
    await sleep(status ? 1000 : 100);
  }
  return false;
}

/**
 * Calls /api/tick, which handles due deadlines and mail, at intervals until `signal` aborts.
 * @param {string} origin
 * @param {string} secret
 * @param {number} seconds
 * @param {AbortSignal} signal
 */
export async function keepTicking(origin, secret, seconds, signal) {
  const headers = { authorization: `Bearer ${secret}` };
  let wasWorking = true;
  while (!signal.aborted) {
    const status = await statusOf(`${origin}/api/tick`, headers, 300_000, signal);
    if (status !== 200 && wasWorking && !signal.aborted) {
      console.error(`The tick failed (${status ?? "no answer"}). Mail waits until it works again.`);
    }
    if (status === 200 && !wasWorking) console.log("The tick works again.");
    wasWorking = status === 200;
    await sleep(seconds * 1000, undefined, { signal }).catch(() => undefined);
  }
}

/**
 * @param {string} url
 * @param {Record<string, string>} headers
 * @param {number} timeoutMs
 * @param {AbortSignal} signal
 */
async function statusOf(url, headers, timeoutMs, signal) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal.addEventListener("abort", abort);
  try {
    const response = await fetch(url, { headers, redirect: "manual", signal: request.signal });
    await response.arrayBuffer();
    return response.status;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}
